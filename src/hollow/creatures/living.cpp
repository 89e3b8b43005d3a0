#include "hollow/creatures/living.hpp"

#include <algorithm>

namespace hollow {

void mark_time(const Pasture& pasture, Herd& herd) {
  const Extent extent = pasture.extent();
  Scent* const scents = pasture.scent.data();
  for (int index = 0; index < herd.size(); ++index) {
    Scent& scent = scents[herd.cell(index, extent)];
    const auto left = static_cast<int>(pasture.kinds[herd.kind[index]].scent * kScentParts);
    scent = static_cast<Scent>(std::min(scent + left, kFull * kScentParts));
  }
  for (std::int16_t& rest : herd.rest) rest = static_cast<std::int16_t>(std::max(rest - 1, 0));
}

void age_and_die(const Pasture& pasture, Herd& herd, Accounts& accounts) {
  Ground& ground = pasture.meadow.ground;
  const Extent extent = pasture.extent();
  const std::uint8_t* const scorch = ground.scorch.data();
  for (std::int32_t& age : herd.age) ++age;
  for (int index = herd.size() - 1; index >= 0; --index) {
    const Cell cell = herd.cell(index, extent);
    const bool burning = scorch[cell] == kAlight;
    const bool starved = herd.store[index].quanta <= 0;
    if (!burning && !starved && herd.age[index] < herd.lifespan[index]) [[likely]]
      continue;

    const Cause natural = starved ? Cause::hunger : Cause::age;
    accounts.record(herd.death(index, burning ? Cause::fire : natural, pasture.dice.tick()));
    ground.drop_litter(cell, herd.mass[index] + herd.store[index], accounts.ledger);
    herd.remove(index);
  }
}

}  // namespace hollow
