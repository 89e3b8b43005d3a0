#pragma once

#include "hollow/creatures/context.hpp"

namespace hollow {

/// Each creature of a band leaves its scent, and a tick of its rest passes.
void mark_time(const CreatureContext& context, Herd& herd);

/// Each creature of a band ages. One that is in a fire, has an empty store or has reached its
/// lifespan dies, and its body becomes litter.
void age_and_die(const CreatureContext& context, const Band& band, Herd& herd, Accounts& accounts);

}  // namespace hollow
