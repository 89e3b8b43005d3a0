#pragma once

// What must hold of any state that the rules can reach. The kernels rely on it, so a state from a
// file is checked before it runs. Both functions throw InputError.

#include "hollow/world/census.hpp"

namespace hollow {

/// Every value is possible. `muster` holds the creatures, in place of the state's bands.
void check_soundness(const State& state, const Muster& muster, const Parameters& parameters);

/// The counts agree with the tolls, and the books close.
void check_soundness(const Census& census);

}  // namespace hollow
