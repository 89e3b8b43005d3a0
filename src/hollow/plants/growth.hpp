#pragma once

#include "hollow/core/lookahead.hpp"
#include "hollow/core/simd.hpp"
#include "hollow/plants/roster.hpp"

namespace hollow {

/// Quanta of minerals that growth leaves in a cell, so that rounding can never overdraw it.
inline constexpr double kMineralMargin = 4;

/// One tick of every plant on a roster: each earns, drinks, pays, and borrows or returns minerals.
/// `ahead` takes a step for each clump.
void grow(Simd simd, const Meadow& meadow, const Roster& roster, Energy light, Ledger& ledger,
          Lookahead ahead = {});

}  // namespace hollow
