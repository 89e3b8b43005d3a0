#pragma once

#include "hollow/core/layout/lookahead.hpp"
#include "hollow/plants/roster.hpp"
#include "hollow/platform/simd.hpp"

namespace hollow {

/// Quanta of minerals that growth leaves in a cell, so that rounding can never overdraw it.
inline constexpr double kMineralMargin = 4;

/// One tick of every plant on a roster: each earns, drinks, pays, and borrows or returns minerals.
/// `ahead` takes a step for each clump.
void grow(Simd simd, const Vegetation& vegetation, const Roster& roster, Energy light,
          Ledger& ledger, Lookahead ahead = {});

}  // namespace hollow
