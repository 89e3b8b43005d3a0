#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "hollow/core/accounts.hpp"
#include "hollow/core/field.hpp"
#include "hollow/core/numbers/random.hpp"
#include "hollow/ground/ground.hpp"
#include "hollow/ground/soil.hpp"
#include "hollow/plants/species.hpp"

namespace hollow {

/// A species' row plus one, so that zero is bare ground.
using SpeciesMark = std::uint8_t;
inline constexpr SpeciesMark kBare = 0;

/// A cell's shade is counted in this many parts.
inline constexpr int kFullShade = 256;

#define HOLLOW_STAND_FIELDS(X) \
  X(SpeciesMark, species, "The plant's species, counted from 1; 0 where bare") \
  X(Energy, mass, "The plant's mass") \
  X(std::int32_t, life_left, "Ticks until the plant dies of age") \
  X(std::uint32_t, genes, "The plant's traits, as in PlantGenes") \
  X(std::uint8_t, shade, "256ths of the light that neighbours take") \
  X(SpeciesMark, seed_species, "The waiting seed's species; 0 if there is none") \
  X(Energy, seed_mass, "The waiting seed's mass") \
  X(std::uint32_t, seed_genes, "The waiting seed's traits")

/// The plants: at most one on a cell, and at most one seed beneath it.
struct Stand {
  HOLLOW_GRID_FIELDS(HOLLOW_STAND_FIELDS)
};

/// Calls `visit` on each cell of the band where `marks` is not bare. A word of bits for many cells
/// spares a branch on each that could not be predicted.
template <class Visit>
void each_marked(const Grid<SpeciesMark>& marks, const Band& band, Visit visit) {
  constexpr std::uint64_t kLow = 0x7F7F7F7F7F7F7F7F;
  for (Cell begin = band.begin; begin < band.end; begin += 64) {
    const int count = std::min(64, band.end - begin);
    std::uint64_t bits = 0;
    for (int first = 0; first < count; first += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, &marks[begin + first], sizeof eight);
      // The top bit of each byte that is not zero, and then those eight bits side by side.
      const std::uint64_t tops = (((eight & kLow) + kLow) | eight) & ~kLow;
      bits |= (tops * 0x0002040810204081 >> 56) << first;
    }
    for (bits &= ~std::uint64_t{0} >> (64 - count); bits != 0; bits &= bits - 1)
      visit(begin + std::countr_zero(bits));
  }
}

/// The plants, the ground that they root in, and the moves that keep the two in balance.
struct Vegetation {
  const Flora& flora;
  const Soil& soil;
  int year;
  Stand& stand;
  Ground& ground;

  [[nodiscard]] const Species& species(SpeciesMark mark) const { return flora.species[mark - 1]; }
  [[nodiscard]] double wetness(Cell cell) const { return soil.wetness(ground.moisture[cell]); }

  /// Takes up to `wanted` of a plant's tissue, and returns the minerals that were in it.
  [[nodiscard]] Minerals shed(Cell cell, Energy wanted) const {
    const Minerals before = flora.minerals_in(stand.mass[cell]);
    stand.mass[cell].take(wanted);
    return before - flora.minerals_in(stand.mass[cell]);
  }

  /// Stands a plant on a bare cell, with `life` times its species' mean lifespan before it. The
  /// caller accounts for its mass and minerals.
  void root(Cell cell, SpeciesMark mark, Energy mass, double life, Accounts& accounts) const;

  /// Kills the plant on a cell, if there is one. It becomes litter, unless it is being removed.
  void fell(Cell cell, Cause cause, std::int64_t tick, Accounts& accounts) const;

  /// Empties the seed slot of a cell, and returns the seed's mass.
  [[nodiscard]] Energy take_seed(Cell cell) const {
    stand.seed_species[cell] = kBare;
    stand.seed_genes[cell] = 0;
    return stand.seed_mass[cell].take_all();
  }
};

/// Scales the time left to each plant as its species' lifespan has been scaled since `before`.
void rescale_lives(const Vegetation& vegetation, std::span<const Species> before);

}  // namespace hollow
