#pragma once

// Bodies as JSON, for a page to draw.

#include <map>
#include <string>
#include <string_view>

#include "hollow/lab/runs/summary.hpp"
#include "hollow/render/likeness.hpp"

namespace hollow {

/// Its limbs.
Json figure_json(int figure);

/// Its limbs, coat and length.
Json portrait_json(const Likeness& likeness);

/// By species, its mean body in its last row of species.csv, or of a sample of that table.
std::map<std::string, Features> last_features(std::string_view table);

}  // namespace hollow
