#include "hollow/creatures/feeding.hpp"

#include <algorithm>
#include <span>

#include "hollow/creatures/body.hpp"

namespace hollow {
namespace {

/// Serves all the bites on one plant.
void graze(const Pasture& pasture, std::span<const Bite> bites, Herd& herd, Ledger& ledger) {
  const Meadow& meadow = pasture.meadow;
  const Cell cell = bites.front().cell;
  const Species& species = meadow.species(meadow.stand.species[cell]);
  const Energy edible = std::max(Energy{}, meadow.stand.mass[cell] - Energy::of(species.reserve));
  Total wanted = 0;
  for (const Bite& bite : bites) wanted += bite.wanted.total();

  for (const Bite& bite : bites) {
    Energy taken = std::min(bite.wanted, edible);
    if (bites.size() > 1 && wanted > edible.total()) {
      const Total share = bite.wanted.total() * edible.total() / wanted;
      taken = {static_cast<double>(share)};
    }
    const Minerals minerals = meadow.shed(cell, taken);
    if (pasture.fault != Fault::unpaid) meadow.ground.minerals[cell] += minerals;
    if (pasture.fault == Fault::greedy) taken = bite.wanted;

    herd.last_bite[bite.biter] =
        static_cast<std::uint8_t>(kFull * (taken.quanta / bite.wanted.quanta));
    herd.eaten[bite.biter].fill(taken);
    const Energy digested = taken.take(taken.times_down(species.nourishment * bite.digestion));
    const Energy surplus = herd.store[bite.biter].fill(digested, herd.capacity[bite.biter]);
    ledger.enter(flow::kDigestion, taken + surplus);
  }
}

}  // namespace

void feed(const Pasture& pasture, Herd& herd, const Intents& intents, std::vector<Bite>& found,
          Ledger& ledger) {
  const Extent extent = pasture.extent();
  const SpeciesMark* const plants = pasture.meadow.stand.species.data();
  found.resize(herd.size() + 1);
  // Bites that find a plant are listed first, which spares a branch that could not be predicted.
  int count = 0;
  for (int index = 0; index < herd.size(); ++index) {
    const Kind& kind = pasture.kinds[herd.kind[index]];
    const bool grazes = kind.diet == Diet::plants;
    const bool fed = intents.outcomes[index] == Outcome::fed;
    const bool bites =
        all_hold(intents.actions[index].bite > 0, !all_hold(!grazes, herd.rest[index] != 0));
    const Cell cell = herd.cell(index, extent);
    const Energy cost = Energy::of(kind.bite_cost * static_cast<int>(bites));
    ledger.enter(flow::kBiting, herd.store[index].take(cost));
    herd.last_bite[index] = fed ? kFull : 0;
    if (all_hold(bites, !grazes)) {
      herd.rest[index] =
          static_cast<std::int16_t>(fed ? kind.rest_after_kill : kind.rest_after_miss);
    }
    const double size = size_of(kind, herd.mass[index]);
    found[count] = {cell, index, Energy::of(std::clamp(kind.bite * size, 0.001, 1e5)),
                    digestion_of(kind, size)};
    count += static_cast<int>(
        all_hold(bites, grazes, plants[cell] != kBare, intents.outcomes[index] != Outcome::killed));
  }

  int contested = 0;
  for (const Bite& bite : std::span(found).first(count)) {
    if (pasture.view.crowded(cell_of(herd.x[bite.biter]), cell_of(herd.y[bite.biter]))) {
      found[contested++] = bite;
    } else {
      graze(pasture, {&bite, 1}, herd, ledger);
    }
  }
  found.resize(contested);
  std::ranges::sort(found, {}, &Bite::cell);
  for (auto begin = found.begin(); begin != found.end();) {
    const auto end = std::ranges::upper_bound(found, begin->cell, {}, &Bite::cell);
    graze(pasture, {begin, end}, herd, ledger);
    begin = end;
  }
}

}  // namespace hollow
