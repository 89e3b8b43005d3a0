#pragma once

// The pictures of the one-plant bench.

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "hollow/plants/budget.hpp"
#include "hollow/plants/form.hpp"
#include "hollow/render/canvas.hpp"

namespace hollow {

/// Pixels to a segment in a frame, unless the plant would not fit.
inline constexpr double kSegmentPixels = 3;

/// One generation in a 128x128 frame, upward from 64,126, in three greens by bracket depth.
Canvas form_frame(const Form& form, int generation);

/// Generations 0 to `highest` side by side, each with its cost.
Canvas form_sheet(const Form& form, int highest);

/// Income and upkeep against mass, from 0 to beyond both `mass` and the ceiling, where they cross.
Canvas budget_sheet(const std::function<Budget(Energy)>& budget_at, double mass,
                    std::optional<double> ceiling);

}  // namespace hollow
