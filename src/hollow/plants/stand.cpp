#include "hollow/plants/stand.hpp"

#include <algorithm>
#include <limits>

namespace hollow {

void Meadow::root(Cell cell, SpeciesMark mark, Energy mass, double life, Accounts& accounts) const {
  constexpr double kLongestLife = std::numeric_limits<std::int32_t>::max();
  stand.species[cell] = mark;
  stand.mass[cell] = mass;
  stand.life_left[cell] =
      static_cast<std::int32_t>(std::min(life * species(mark).lifespan * year, kLongestLife));
  ++accounts.species[mark - 1].births;
}

void Meadow::fell(Cell cell, Cause cause, std::int64_t tick, Accounts& accounts) const {
  if (stand.species[cell] == kBare) return;
  const Energy tissue = stand.mass[cell];
  const Minerals minerals = shed(cell, tissue);
  if (cause == Cause::removed) {
    accounts.ledger.enter(flow::kEnergyRemoved, tissue);
    accounts.ledger.enter(flow::kMineralsRemoved, minerals);
  } else {
    ground.drop_litter(cell, tissue, accounts.ledger);
    ground.litter_minerals[cell] += minerals;
  }
  accounts.species[stand.species[cell] - 1].record(cause, tick);
  stand.species[cell] = kBare;
  stand.life_left[cell] = 0;
  stand.genes[cell] = 0;
}

}  // namespace hollow
