#include "hollow/creatures/living.hpp"

#include <algorithm>
#include <cstring>

namespace hollow {

void mark_time(const CreatureContext& context, Herd& herd) {
  const Extent extent = context.extent();
  Scent* const scents = context.scent.data();
  herd.each_stretch([&](const Stretch& stretch) {
    const auto left = static_cast<int>(context.kinds[stretch.kind].scent * kScentParts);
    for (int index = stretch.begin; index < stretch.end; ++index) {
      Scent& scent = scents[herd.cell(index, extent)];
      scent = static_cast<Scent>(std::min(scent + left, kFull * kScentParts));
    }
  });
  for (std::int16_t& rest : herd.rest) rest = static_cast<std::int16_t>(std::max(rest - 1, 0));
}

void age_and_die(const CreatureContext& context, const Band& band, Herd& herd, Accounts& accounts) {
  Ground& ground = context.vegetation.ground;
  const Extent extent = context.extent();
  const std::span scorch = ground.scorch.in(band);
  // One sweep of the band is quicker than a look under each creature.
  const bool fire = std::memchr(scorch.data(), kAlight, scorch.size()) != nullptr;
  for (std::int32_t& age : herd.age) ++age;
  for (int index = herd.size() - 1; index >= 0; --index) {
    const bool burning = fire && ground.scorch[herd.cell(index, extent)] == kAlight;
    const bool starved = herd.store[index].quanta <= 0;
    if (!burning && !starved && herd.age[index] < herd.lifespan[index]) [[likely]]
      continue;

    const Cause natural = starved ? Cause::hunger : Cause::age;
    accounts.record(herd.death(index, burning ? Cause::fire : natural, context.dice.tick()));
    ground.drop_litter(herd.cell(index, extent), herd.mass[index] + herd.store[index],
                       accounts.ledger);
    herd.remove(index);
  }
}

}  // namespace hollow
