#pragma once

// A round of the plants' life cycle has three steps. Every band must finish one before any starts
// the next, since seeds fly between bands and sprouting looks at the neighbours.

#include <cstdint>
#include <span>
#include <vector>

#include "hollow/plants/genes.hpp"
#include "hollow/plants/stand.hpp"

namespace hollow {

/// Ticks between rounds.
inline constexpr int kSeedingPeriod = 64;

struct FlyingSeed {
  Cell target;
  /// Seeds that reach one cell land in the order of this random number, then of their parents.
  std::uint32_t order;
  Cell parent;
  SpeciesMark species;
  PlantGenes genes;
};

struct Sprout {
  Cell cell;
  double life;
};

/// One band's intents within a round.
struct Sowing {
  /// Sorted by target.
  std::vector<FlyingSeed> flying;
  std::vector<FlyingSeed> landing;
  std::vector<Sprout> sprouts;
};

/// Plants age, die of age or hunger, and set seed out of their own mass. `mutation` multiplies each
/// species' rate, and `light` is the year's mean.
void age_and_seed(const Vegetation& vegetation, const Band& band, const Dice& dice, double mutation,
                  double light, Sowing& sowing, Accounts& accounts);

/// Seeds land; waiting ones perish or are chosen to sprout. `sowings` has one entry a band.
void land_seeds(const Vegetation& vegetation, const Band& band, const Dice& dice,
                std::span<Sowing> sowings, Ledger& ledger);

void sprout(const Vegetation& vegetation, const Sowing& sowing, Accounts& accounts);

}  // namespace hollow
