#pragma once

#include <cstdint>

#include "hollow/core/grid.hpp"

namespace hollow {

/// Throws InputError if a valley of this size is beyond the limit on creatures, or would not fit
/// in the machine's memory. Call it before allocating.
void check_footprint(Extent extent, std::int64_t creatures);

}  // namespace hollow
