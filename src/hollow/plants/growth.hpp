#pragma once

#include <array>

#include "hollow/core/simd.hpp"
#include "hollow/plants/stand.hpp"

namespace hollow {

/// Quanta of minerals that growth leaves in a cell, so that rounding can never overdraw it.
inline constexpr double kMineralMargin = 4;

/// The parameters of growth, laid out for the kernel.
struct GrowthTable {
  GrowthTable(const Flora& flora, const Soil& soil);

  /// By species mark.
  using Column = std::array<double, kMostSpecies + 1>;
  Column share{};
  Column thirst{};
  Column upkeep{};
  int species;
  /// The share of a cell's moisture that it can give up in a tick.
  double offer;
  double minerals;
};

/// One tick of every plant in a band: each earns, drinks, pays, and borrows or returns minerals.
void grow(Simd simd, const GrowthTable& table, Energy light, const Band& band, Stand& stand,
          Ground& ground, Ledger& ledger);

}  // namespace hollow
