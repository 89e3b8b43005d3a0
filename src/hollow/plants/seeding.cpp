#include "hollow/plants/seeding.hpp"

#include <algorithm>
#include <tuple>

#include "hollow/core/layout/bands.hpp"
#include "hollow/core/numbers/angle.hpp"
#include "hollow/core/numbers/maths.hpp"

namespace hollow {
namespace {

constexpr double kLongestFlight = 127;
/// A grazed plant must still be able to seed, so the threshold lies under its reserve.
constexpr double kRipeness = 0.8;

void throw_seed(const Vegetation& vegetation, Cell cell, PlantGenes genes, const Roll& roll,
                Sowing& sowing, Ledger& ledger) {
  const Extent extent = vegetation.ground.extent();
  const SpeciesMark mark = vegetation.stand.species[cell];
  const Species& species = vegetation.species(mark);
  const Energy seed = Energy::of(species.seed_mass);
  vegetation.ground.release_minerals(cell, vegetation.shed(cell, seed), ledger);

  const double flight =
      std::min(kLongestFlight, 1 - species.dispersal * genes.flight() * natural_log(roll.unit(1)));
  const Direction way = direction_of(static_cast<Heading>(roll.below(2, kHeadings)));
  const auto reached = [&](int from, std::int32_t along) {
    // The offset keeps the sum positive, so that truncation is the floor.
    return static_cast<int>(from + 256.5 + flight * along / kDirectionUnit) - 256;
  };
  const int x = reached(cell % extent.width, way.east);
  const int y = reached(cell / extent.width, way.south);
  if (extent.contains(x, y) && vegetation.ground.terrain(x, y) == Terrain::soil) {
    sowing.flying.push_back({extent.cell(x, y), roll.words[3], cell, mark, genes});
  } else {
    ledger.enter(flow::kRot, seed);
  }
}

/// What a plant's mass multiplies its seeding by. `light` is the year's mean.
double vigour_of(const Flora& flora, const Species& species, Energy mass, double light) {
  if (flora.seed_by_mass == 0) return 1;
  // Both are times the upkeep, which may be 0.
  const double spare = (mass.units() - species.reserve) * species.upkeep;
  const double room = light * species.share - species.reserve * species.upkeep;
  const double fullness = room > 0 ? std::clamp(spare / room, 0.0, 1.0) : 0;
  return 1 + flora.seed_by_mass * (4 * fullness - 1);
}

PlantGenes genes_of_seed(const Species& species, PlantGenes parent, double mutation,
                         const Dice& dice, Cell cell) {
  const PlantGenes genes =
      parent.mutated(mutation * species.mutation, dice.roll(Stream::plant_mutation, cell));
  if (!species.flavour) return genes;
  // A flavour is a whole number, so the change is rounded up or down by chance.
  Rolls rolls(dice, Stream::flavour, cell);
  const double change = 256 * mutation * species.flavour_mutation * rolls.long_tailed();
  return genes.flavoured(nearest_whole(change + rolls.unit() - 0.5));
}

/// A newcomer takes an empty slot, or any slot on ground that suits it. The loser rots.
void land(const Vegetation& vegetation, const FlyingSeed& seed, Ledger& ledger) {
  const Cell cell = seed.target;
  const Species& species = vegetation.species(seed.species);
  Energy loser = Energy::of(species.seed_mass);
  if (vegetation.stand.seed_species[cell] == kBare ||
      seed.genes.suits(species, vegetation.wetness(cell))) {
    std::swap(loser, vegetation.stand.seed_mass[cell]);
    vegetation.stand.seed_species[cell] = seed.species;
    vegetation.stand.seed_genes[cell] = seed.genes.packed;
  }
  vegetation.ground.drop_litter(cell, loser, ledger);
}

bool can_sprout(const Vegetation& vegetation, Cell cell) {
  const Stand& stand = vegetation.stand;
  const Species& species = vegetation.species(stand.seed_species[cell]);
  if (stand.species[cell] != kBare ||
      !PlantGenes{stand.seed_genes[cell]}.suits(species, vegetation.wetness(cell)) ||
      stand.shade[cell] > species.shade_borne * kFullShade ||
      vegetation.ground.scorch[cell] == kAlight ||
      vegetation.ground.minerals[cell] < vegetation.flora.minerals_in(stand.seed_mass[cell])) {
    return false;
  }
  int neighbours = 0;
  stand.species.extent().each_around(
      cell, 1, [&](int x, int y) { neighbours += static_cast<int>(stand.species(x, y) != kBare); });
  return neighbours <= vegetation.flora.crowding;
}

}  // namespace

void age_and_seed(const Vegetation& vegetation, const Band& band, const Dice& dice, double mutation,
                  double light, Sowing& sowing, Accounts& accounts) {
  Stand& stand = vegetation.stand;
  sowing.flying.clear();
  each_marked(stand.species, band, [&](Cell cell) {
    const Species& species = vegetation.species(stand.species[cell]);
    const Energy mass = stand.mass[cell];
    const Energy seed = Energy::of(species.seed_mass);
    const Roll roll = dice.roll(Stream::seeding, cell);
    const PlantGenes genes{stand.genes[cell]};
    stand.life_left[cell] -= kSeedingPeriod;
    if (stand.life_left[cell] <= 0) {
      vegetation.fell(cell, Cause::age, dice.tick(), accounts);
    } else if (mass + mass < seed) {
      vegetation.fell(cell, Cause::hunger, dice.tick(), accounts);
    } else if (roll.chance(0, species.seeding * genes.seeding() * kSeedingPeriod *
                                  vigour_of(vegetation.flora, species, mass, light)) &&
               mass > seed + std::max(seed, Energy::of(kRipeness * species.reserve))) {
      throw_seed(vegetation, cell, genes_of_seed(species, genes, mutation, dice, cell), roll,
                 sowing, accounts.ledger);
    }
  });
  std::ranges::sort(sowing.flying, {}, &FlyingSeed::target);
}

void land_seeds(const Vegetation& vegetation, const Band& band, const Dice& dice,
                std::span<Sowing> sowings, Ledger& ledger) {
  constexpr int kBandsInFlight = static_cast<int>(kLongestFlight) / Bands::kLeastRows + 1;
  Sowing& own = sowings[band.index];
  own.landing.clear();
  const int last = std::min(band.index + kBandsInFlight, static_cast<int>(sowings.size()) - 1);
  for (int from = std::max(0, band.index - kBandsInFlight); from <= last; ++from) {
    const auto first_at = [&](Cell cell) {
      return std::ranges::lower_bound(sowings[from].flying, cell, {}, &FlyingSeed::target);
    };
    own.landing.insert(own.landing.end(), first_at(band.begin), first_at(band.end));
  }
  std::ranges::sort(own.landing, {},
                    [](const FlyingSeed& seed) { return Dice::pair(seed.order, seed.parent); });
  for (const FlyingSeed& seed : own.landing) land(vegetation, seed, ledger);

  const double perishing = kSeedingPeriod / (vegetation.flora.seed_life * vegetation.year);
  own.sprouts.clear();
  each_marked(vegetation.stand.seed_species, band, [&](Cell cell) {
    const Roll roll = dice.roll(Stream::germination, cell);
    const PlantGenes genes{vegetation.stand.seed_genes[cell]};
    if (roll.chance(0, vegetation.flora.germination * genes.sprouting() * kSeedingPeriod) &&
        can_sprout(vegetation, cell)) {
      own.sprouts.push_back({cell, genes.life() * roll.about_one(1, 0.5)});
    } else if (roll.chance(2, perishing)) {
      vegetation.ground.drop_litter(cell, vegetation.take_seed(cell), ledger);
    }
  });
}

void sprout(const Vegetation& vegetation, const Sowing& sowing, Accounts& accounts) {
  for (const auto& [cell, life] : sowing.sprouts) {
    const SpeciesMark mark = vegetation.stand.seed_species[cell];
    vegetation.stand.genes[cell] = vegetation.stand.seed_genes[cell];
    const Energy mass = vegetation.take_seed(cell);
    vegetation.ground.minerals[cell] -= vegetation.flora.minerals_in(mass);
    vegetation.root(cell, mark, mass, life, accounts);
  }
}

}  // namespace hollow
