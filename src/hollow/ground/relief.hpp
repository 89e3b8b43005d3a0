#pragma once

#include "hollow/core/numbers/random.hpp"
#include "hollow/ground/surface.hpp"
#include "hollow/platform/workers.hpp"

namespace hollow {

/// The shape of the land, before water has found its way over it.
struct Relief {
  /// In cell widths.
  Surface elevation;
  /// Where the ground is not rock.
  Mask open;
};

/// A winding valley between hills about `hills` cells apart, inside a ragged rim of rock.
Relief seeded_relief(Extent extent, double hills, const Dice& dice, const Workers& workers);

/// Surveyed land, in any unit of height, resampled to `extent` and scaled to a valley's slopes.
Relief fitted_relief(const Relief& survey, Extent extent, const Workers& workers);

}  // namespace hollow
