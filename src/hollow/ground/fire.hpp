#pragma once

#include <vector>

#include "hollow/core/numbers/random.hpp"
#include "hollow/core/parameter.hpp"
#include "hollow/ground/ground.hpp"
#include "hollow/ground/soil.hpp"

namespace hollow {

/// A cell burns for this many ticks, and then its neighbours may.
inline constexpr int kFirePeriod = 8;

#define HOLLOW_FIRE_PARAMETERS(X) \
  X(double, lightning, 1e-7, between(0, 1e-3), "a cell a tick", "Chance of a lightning strike") \
  X(double, spread, 0.35, between(0, 1), "", \
    "Chance that dry, well-fuelled ground catches from a neighbour") \
  X(double, embers, 0.25, between(0, 1), "", "Share of that chance that holds two cells away") \
  X(double, fuel, 3, between(0.001, 1e5), "g", "Plant and litter at which that chance is halved") \
  X(double, damp, 0.55, between(0.001, 2), "wetness", "Ground this wet does not burn") \
  X(double, smoke, 0.2, between(0, 1), "", \
    "Share of the burnt minerals that is lost; the rest is ash")

struct Fire {
  HOLLOW_PARAMETERS(HOLLOW_FIRE_PARAMETERS)
};

/// Puts out the cells that were burning, and returns in reading order those that catch from them
/// or from lightning. `standing` is the fuel that stands on each cell, above its litter.
std::vector<Cell> advance_flames(const Fire& fire, const Soil& soil, const Grid<Energy>& standing,
                                 const Dice& dice, Ground& ground);

/// Sets a cell alight: its litter goes up, and leaves its minerals as ash.
void burn(const Fire& fire, Cell cell, Ground& ground, Ledger& ledger);

/// Lets burnt ground heal a little.
void fade_scorch(const Band& band, Ground& ground);

}  // namespace hollow
