#include "hollow/plants/planting.hpp"
#include "hollow/plants/genes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace hollow {
namespace {

void plant(const Vegetation& vegetation, Cell cell, SpeciesMark mark, const Roll& roll,
           Accounts& accounts) {
  const Species& species = vegetation.species(mark);
  const double grown = vegetation.flora.founder_size * species.reserve;
  const Energy mass = Energy::of(std::max(species.seed_mass, grown));
  // Grown plants are part of the way through life, so that they do not all die together.
  const double life = roll.about_one(1, 0.5) * (grown > species.seed_mass ? roll.unit(2) : 1);
  vegetation.root(cell, mark, mass, life, accounts);
  vegetation.stand.genes[cell] =
      PlantGenes{}.flavoured(nearest_whole(256 * species.flavour.value_or(0))).packed;
  accounts.ledger.enter(flow::kEnergyAdded, mass);
  accounts.ledger.enter(flow::kMineralsAdded, vegetation.flora.minerals_in(mass));
}

}  // namespace

std::int64_t plant_many(const Vegetation& vegetation, SpeciesMark mark, std::int64_t count,
                        const Region& region, const Dice& dice, int batch, Accounts& accounts) {
  const Extent extent = vegetation.ground.extent();
  std::int64_t planted = 0;
  for (const bool suited : {true, false}) {
    if (planted == count) break;
    std::vector<Cell> free;
    region.each([&](int x, int y) {
      const Cell cell = extent.cell(x, y);
      if (vegetation.ground.terrain[cell] == Terrain::soil &&
          vegetation.stand.species[cell] == kBare &&
          vegetation.species(mark).suits(vegetation.wetness(cell)) == suited) {
        free.push_back(cell);
      }
    });
    // Selection sampling: one pass in reading order picks exactly as many as are wanted.
    for (auto left = std::ssize(free); const Cell cell : free) {
      const Roll roll = dice.roll(Stream::plant_founders, Dice::pair(batch, cell));
      if (roll.below(0, left--) >= count - planted) continue;
      plant(vegetation, cell, mark, roll, accounts);
      ++planted;
    }
  }
  return planted;
}

void plant_best_suited(const Vegetation& vegetation, Cell cell, const Dice& dice,
                       Accounts& accounts) {
  const std::vector<Species>& species = vegetation.flora.species;
  const auto best = std::ranges::min_element(species, {}, [&](const Species& row) {
    const bool absent = row.founders == 0 || (!row.founders && row.density == 0);
    return std::pair(absent, std::abs((row.driest + row.wettest) / 2 - vegetation.wetness(cell)));
  });
  plant(vegetation, cell, static_cast<SpeciesMark>(best - species.begin() + 1),
        dice.roll(Stream::plant_founders, Dice::pair(kMostSpecies, cell)), accounts);
}

}  // namespace hollow
