#pragma once

// Stepping with the audits of a run, but with no folder.

#include <cstdint>
#include <functional>

#include "hollow/world/world.hpp"

namespace hollow {

/// For a replay that does not arrive at the saved state.
inline constexpr std::string_view kDoesNotRepeat =
    "this run's scenario does not repeat it, so its past cannot be shown; a program steered its "
    "creatures, or it ran under other rules";

/// How many ticks make a few hundredths of a second, after which a caller can look up. It
/// stops at an event, and is 1 for a world with a fault.
std::int64_t ticks_at_once(const World& world);

/// A world with a fault is audited every tick, to show the very tick on which a book breaks.
inline bool is_faulty(const World& world) { return world.parameters().world.fault != Fault::none; }

/// Runs `ticks`, or fewer if `go_on`, which is asked many times a second, returns false. Audits
/// the census on each tick that `run.census_every` divides, and hands it to `counted`. Throws
/// AuditError if a book fails to close.
void step_audited(World& world, std::int64_t ticks,
                  const std::function<void(const Census&)>& counted = {},
                  const std::function<bool()>& go_on = {});

}  // namespace hollow
