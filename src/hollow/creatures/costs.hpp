#pragma once

// What creatures pay. Each takes a cost from the store, as far as the store goes.

#include <span>

#include "hollow/creatures/herd.hpp"
#include "hollow/creatures/schema.hpp"
#include "hollow/platform/simd.hpp"

namespace hollow {

/// Each creature turns as far as it can, its speed moves toward its thrust, and it pays for that
/// speed.
void steer_and_pay(Simd simd, std::span<const Kind> kinds, std::span<const Action> actions,
                   Herd& herd, Ledger& ledger);

/// Each creature pays for its body, senses, brain and legs, in that order.
void pay_upkeep(Simd simd, std::span<const Kind> kinds, const Schema& schema, Herd& herd,
                Ledger& ledger);

}  // namespace hollow
