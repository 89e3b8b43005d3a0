#pragma once

#include "hollow/ground/relief.hpp"

namespace hollow {

/// For each cell, how many cells drain through it on the way off the grid or, where the land has
/// no data, off the known ground. Water leaves a hollow by its lowest pass.
Surface catchment_of(const Surface& elevation, const Mask& known);

}  // namespace hollow
