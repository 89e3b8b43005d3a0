#include "hollow/creatures/living.hpp"

#include <algorithm>

namespace hollow {

void live(const Pasture& pasture, Herd& herd, Accounts& accounts) {
  Ground& ground = pasture.meadow.ground;
  const Extent extent = pasture.extent();
  const std::uint8_t* const scorch = ground.scorch.data();
  Scent* const scent = pasture.scent.data();
  Total living = 0;
  Total seeing = 0;
  for (int index = herd.size() - 1; index >= 0; --index) {
    const Kind& kind = pasture.kinds[herd.kind[index]];
    const Cell cell = herd.cell(index, extent);
    Energy& store = herd.store[index];
    living += store.take(herd.mass[index].times_up(kind.living_cost)).total();
    seeing += store.take(Energy::of(kind.seeing_cost * herd.sight[index])).total();
    scent[cell] = static_cast<Scent>(
        std::min(scent[cell] + static_cast<int>(kind.scent * kScentParts), kFull * kScentParts));
    herd.rest[index] = static_cast<std::int16_t>(std::max(herd.rest[index] - 1, 0));
    const bool old = ++herd.age[index] >= herd.lifespan[index];
    const bool burning = scorch[cell] == kAlight;
    const bool starved = store == Energy{};
    if (!burning && !starved && !old) continue;

    const Cause natural = starved ? Cause::hunger : Cause::age;
    accounts.kinds[herd.kind[index]].record(burning ? Cause::fire : natural, pasture.dice.tick());
    ground.drop_litter(cell, herd.mass[index] + store, accounts.ledger);
    herd.remove(index);
  }
  accounts.ledger[flow::kLiving] += living;
  accounts.ledger[flow::kSeeing] += seeing;
}

}  // namespace hollow
