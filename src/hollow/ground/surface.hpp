#pragma once

// Operations on a grid of heights or scores, for shaping the land before a run.

#include <cstdint>

#include "hollow/core/layout/grid.hpp"
#include "hollow/platform/workers.hpp"

namespace hollow {

using Surface = Grid<float>;
/// Non-zero where something holds.
using Mask = Grid<std::uint8_t>;

/// The surface whose value at each cell is `value(x, y)`.
template <class Value>
Surface surface_of(Extent extent, const Workers& workers, const Value& value) {
  Surface surface(extent);
  workers.each(extent.height, [&](int y) {
    for (int x = 0; x < extent.width; ++x) surface(x, y) = static_cast<float>(value(x, y));
  });
  return surface;
}

/// A bell-shaped average over about `radius` cells each way.
Surface blurred(Surface surface, int radius, const Workers& workers);

/// For each cell of `among`, the share of those cells that lie lower, from 0 to 1. Equal cells
/// share the middle of their range. Other cells get 0.
Surface ranked(const Surface& surface, const Mask& among);

/// Lowers each cell outside `fixed` until it lies no more than `slope` a cell above any other.
Surface climbed(Surface surface, float slope, const Mask& fixed);

/// Cells from each cell to the nearest of `sources`; width + height if there is none.
Surface distance_from(const Mask& sources);

}  // namespace hollow
