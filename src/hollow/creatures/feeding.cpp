#include "hollow/creatures/feeding.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "hollow/creatures/body.hpp"

namespace hollow {
namespace {

Bite bite_of(const Pasture& pasture, const Herd& herd, int index) {
  const Kind& kind = pasture.kinds[herd.kind[index]];
  const double size = size_of(kind, herd.mass[index]);
  return {herd.cell(index, pasture.extent()), index,
          Energy::of(std::clamp(kind.bite * size, 0.001, 1e5)), digestion_of(kind, size)};
}

Energy edible_on(const Meadow& meadow, Cell cell) {
  const Energy reserve = Energy::of(meadow.species(meadow.stand.species[cell]).reserve);
  return {std::max(0.0, (meadow.stand.mass[cell] - reserve).quanta)};
}

/// Moves `taken` from the plant to the biter, and returns what digestion wasted of it.
[[gnu::always_inline]] inline Energy serve(const Pasture& pasture, const Bite& bite, Energy taken,
                                           Herd& herd) {
  const Meadow& meadow = pasture.meadow;
  const double nourishment = meadow.species(meadow.stand.species[bite.cell]).nourishment;
  const Minerals minerals = meadow.shed(bite.cell, taken);
  if (pasture.fault != Fault::unpaid) meadow.ground.minerals[bite.cell] += minerals;
  if (pasture.fault == Fault::greedy) taken = bite.wanted;

  const auto share = static_cast<std::uint8_t>(kFull * (taken.quanta / bite.wanted.quanta));
  herd.eaten[bite.biter].fill(taken);
  const Energy digested = taken.take(taken.times_down(nourishment * bite.digestion));
  const Energy surplus = herd.store[bite.biter].fill(digested, herd.capacity[bite.biter]);
  herd.last_bite[bite.biter] = share;
  return taken + surplus;
}

/// Serves all the bites on one plant.
void share_out(const Pasture& pasture, std::span<const Bite> bites, Herd& herd, Ledger& ledger) {
  const Energy edible = edible_on(pasture.meadow, bites.front().cell);
  Total wanted = 0;
  for (const Bite& bite : bites) wanted += bite.wanted.total();
  for (const Bite& bite : bites) {
    const Total share = bite.wanted.total() * std::min(edible.total(), wanted) / wanted;
    ledger.enter(flow::kDigestion, serve(pasture, bite, {static_cast<double>(share)}, herd));
  }
}

}  // namespace

void open_jaws(const Pasture& pasture, Herd& herd, const Intents& intents, Jaws& jaws,
               Ledger& ledger) {
  const Extent extent = pasture.extent();
  const SpeciesMark* const plants = pasture.meadow.stand.species.data();
  const int size = herd.size();
  jaws.costs.clear();
  for (const Kind& kind : pasture.kinds)
    jaws.costs.insert(jaws.costs.end(), {Energy{}, Energy::of(kind.bite_cost)});
  jaws.grazers.assign((size + 63) / 64, 0);
  Total paid = 0;
  for (int index = 0; index < size; ++index) {
    const Kind& kind = pasture.kinds[herd.kind[index]];
    const bool bites = all_hold(intents.actions[index].bite > 0, herd.rest[index] == 0);
    paid +=
        herd.store[index].take(jaws.costs[2 * herd.kind[index] + static_cast<int>(bites)]).total();
    const Outcome outcome = intents.outcomes[index];
    if (kind.diet == Diet::plants) [[likely]] {
      const bool grazes =
          all_hold(bites, plants[herd.cell(index, extent)] != kBare, outcome != Outcome::killed);
      jaws.grazers[index >> 6] |= static_cast<std::uint64_t>(grazes) << (index & 63);
    } else if (bites) {
      herd.rest[index] = static_cast<std::int16_t>(outcome == Outcome::fed ? kind.rest_after_kill
                                                                           : kind.rest_after_miss);
    }
  }

  ledger[flow::kBiting] += paid;
  std::ranges::transform(intents.outcomes, herd.last_bite.begin(),
                         [](Outcome outcome) { return outcome == Outcome::fed ? kFull : 0; });
}

void graze(const Pasture& pasture, Herd& herd, Jaws& jaws, Ledger& ledger) {
  std::vector<Bite>& contested = jaws.contested;
  contested.clear();
  Total wasted = 0;
  for (int word = 0; word < std::ssize(jaws.grazers); ++word) {
    for (std::uint64_t bits = jaws.grazers[word]; bits != 0; bits &= bits - 1) {
      const int index = 64 * word + std::countr_zero(bits);
      const Bite bite = bite_of(pasture, herd, index);
      if (pasture.view.crowded(cell_of(herd.x[index]), cell_of(herd.y[index]))) {
        contested.push_back(bite);
      } else {
        const Energy edible = edible_on(pasture.meadow, bite.cell);
        wasted += serve(pasture, bite, {std::min(bite.wanted.quanta, edible.quanta)}, herd).total();
      }
    }
  }
  ledger[flow::kDigestion] += wasted;
  std::ranges::sort(contested, {}, &Bite::cell);
  for (auto begin = contested.begin(); begin != contested.end();) {
    const auto end = std::ranges::upper_bound(contested, begin->cell, {}, &Bite::cell);
    share_out(pasture, {begin, end}, herd, ledger);
    begin = end;
  }
}

}  // namespace hollow
