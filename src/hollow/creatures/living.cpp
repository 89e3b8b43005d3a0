#include "hollow/creatures/living.hpp"

#include <algorithm>

#include "hollow/creatures/body.hpp"

namespace hollow {

void live(const Pasture& pasture, Herd& herd, Accounts& accounts) {
  Ground& ground = pasture.meadow.ground;
  const Extent extent = pasture.extent();
  const std::uint8_t* const scorch = ground.scorch.data();

  Total living = 0;
  Total seeing = 0;
  Total thinking = 0;
  Total legs = 0;
  for (int index = herd.size() - 1; index >= 0; --index) {
    const Kind& kind = pasture.kinds[herd.kind[index]];
    const Cell cell = herd.cell(index, extent);
    Energy& store = herd.store[index];
    living += store.take(herd.mass[index].times_up(kind.living_cost)).total();
    seeing += store.take(Energy::of(kind.seeing_cost * herd.sight[index])).total();
    thinking += store
                    .take(Energy::of(
                        kind.controller == Driver::brain ? kind.thinking_cost * kind.neurons : 0))
                    .total();
    legs +=
        store.take(herd.mass[index].times_up(legs_cost_of(kind, herd.top_speed[index]))).total();
    mark_time(pasture, herd, index);
    const bool old = ++herd.age[index] >= herd.lifespan[index];
    const bool burning = scorch[cell] == kAlight;
    const bool starved = store == Energy{};
    if (!burning && !starved && !old) continue;

    const Cause natural = starved ? Cause::hunger : Cause::age;
    accounts.record(herd.death(index, burning ? Cause::fire : natural, pasture.dice.tick()));
    ground.drop_litter(cell, herd.mass[index] + store, accounts.ledger);
    herd.remove(index);
  }
  accounts.ledger[flow::kLiving] += living;
  accounts.ledger[flow::kSeeing] += seeing;
  accounts.ledger[flow::kThinking] += thinking;
  accounts.ledger[flow::kLegs] += legs;
}

}  // namespace hollow
