#pragma once

#include <cstdint>
#include <span>

#include "hollow/core/layout/grid.hpp"
#include "hollow/creatures/kind.hpp"

namespace hollow {

/// Bytes at the peak.
double footprint_of(Extent extent, std::int64_t creatures, std::span<const Kind> kinds);
/// As many as there would be if every cell were soil.
std::int64_t most_founders(Extent extent, std::span<const Kind> kinds);

/// Throws InputError if a valley of this size is beyond the limit on creatures, or would not fit
/// in the machine's memory. Call it before allocating.
void check_footprint(Extent extent, std::int64_t creatures, std::span<const Kind> kinds);

}  // namespace hollow
