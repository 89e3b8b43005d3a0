#pragma once

// What creatures pay. Each takes a cost from the store, as far as the store goes.

#include <span>

#include "hollow/core/simd.hpp"
#include "hollow/creatures/herd.hpp"

namespace hollow {

/// Each creature's speed moves toward its thrust, from 0 to kFull, and it pays for that speed.
void pay_for_speed(Simd simd, std::span<const Kind> kinds, const std::int32_t* thrusts, Herd& herd,
                   Ledger& ledger);

/// Each creature pays for its body, eyes, brain and legs, in that order.
void pay_upkeep(Simd simd, std::span<const Kind> kinds, Herd& herd, Ledger& ledger);

}  // namespace hollow
