#pragma once

// What must hold of any state that the rules can reach. The kernels rely on it, so a state from a
// file is checked before it runs. Both functions throw InputError.

#include "hollow/world/measure/census.hpp"

namespace hollow {

/// Every value is possible. `sorted_herd` holds the creatures, in place of the state's bands.
void check_integrity(const State& state, const SortedHerd& sorted_herd,
                     const Parameters& parameters);

/// The counts agree with the births and deaths, and the books close.
void check_integrity(const Census& census);

}  // namespace hollow
