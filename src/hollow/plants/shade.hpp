#pragma once

#include "hollow/plants/stand.hpp"

namespace hollow {

/// Sets the shade on each cell of a band: the deepest that one of its eight neighbours casts.
/// A plant shades bare ground and the species that cast less, and fully once it has its reserve.
void cast_shade(const Vegetation& vegetation, const Band& band);

}  // namespace hollow
