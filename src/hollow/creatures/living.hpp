#pragma once

#include "hollow/creatures/pasture.hpp"

namespace hollow {

/// Each creature of a band pays to live and to see, leaves its scent and ages. One that is in a
/// fire, has an empty store or has reached its lifespan dies, and its body becomes litter.
void live(const Pasture& pasture, Herd& herd, Accounts& accounts);

}  // namespace hollow
