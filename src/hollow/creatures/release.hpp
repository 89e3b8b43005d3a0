#pragma once

// Creatures that come from outside the valley, or are taken out of it: founders and events.

#include <cstdint>
#include <string_view>

#include "hollow/creatures/context.hpp"
#include "hollow/platform/workers.hpp"

namespace hollow {

/// Sets down `count` young creatures on soil in `region`, numbering them from
/// `next_id`. They have the body and brain that `genome` spells, or else those of the kind's
/// founders. Returns false, having done nothing, if the region has no soil.
bool release(const CreatureContext& context, int kind, std::int64_t count, const Region& region,
             std::int64_t& next_id, Accounts& accounts, const Workers& workers,
             std::string_view genome = {});

/// Takes away each creature of a kind in `region` with chance `share`. `batch` tells apart the
/// removals of one tick.
void take_away(const CreatureContext& context, int kind, double share, const Region& region,
               int batch, Accounts& accounts);

}  // namespace hollow
