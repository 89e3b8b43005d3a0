#include "hollow/plants/stand.hpp"

#include <algorithm>
#include <limits>

namespace hollow {

namespace {

std::int32_t life_of(double ticks) {
  return static_cast<std::int32_t>(
      std::min<double>(ticks, std::numeric_limits<std::int32_t>::max()));
}

}  // namespace

void rescale_lives(const Vegetation& vegetation, std::span<const Species> before) {
  Stand& stand = vegetation.stand;
  for (Cell cell = 0; cell < stand.species.extent().cells(); ++cell) {
    const SpeciesMark mark = stand.species[cell];
    if (mark == kBare) continue;
    stand.life_left[cell] = life_of(
        stand.life_left[cell] * (vegetation.species(mark).lifespan / before[mark - 1].lifespan));
  }
}

void Vegetation::root(Cell cell, SpeciesMark mark, Energy mass, double life,
                      Accounts& accounts) const {
  stand.species[cell] = mark;
  stand.mass[cell] = mass;
  stand.life_left[cell] = life_of(life * species(mark).lifespan * year);
  ++accounts.species[mark - 1].births;
}

void Vegetation::fell(Cell cell, Cause cause, std::int64_t tick, Accounts& accounts) const {
  if (stand.species[cell] == kBare) return;
  const Energy tissue = stand.mass[cell];
  const Minerals minerals = shed(cell, tissue);
  if (cause == Cause::removed) {
    accounts.ledger.enter(flow::kEnergyRemoved, tissue);
    accounts.ledger.enter(flow::kMineralsRemoved, minerals);
  } else {
    ground.drop_litter(cell, tissue, accounts.ledger);
    accounts.ledger.enter(flow::kLeaching, ground.litter_minerals[cell].fill(minerals));
  }
  accounts.species[stand.species[cell] - 1].record(cause, tick);
  stand.species[cell] = kBare;
  stand.life_left[cell] = 0;
  stand.genes[cell] = 0;
}

}  // namespace hollow
