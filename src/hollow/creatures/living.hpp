#pragma once

#include "hollow/creatures/pasture.hpp"

namespace hollow {

/// Each creature of a band leaves its scent, and a tick of its rest passes.
void mark_time(const Pasture& pasture, Herd& herd);

/// Each creature of a band ages. One that is in a fire, has an empty store or has reached its
/// lifespan dies, and its body becomes litter.
void age_and_die(const Pasture& pasture, const Band& band, Herd& herd, Accounts& accounts);

}  // namespace hollow
