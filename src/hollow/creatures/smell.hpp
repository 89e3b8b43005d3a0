#pragma once

#include <span>

#include "hollow/creatures/pasture.hpp"
#include "hollow/creatures/sight.hpp"

namespace hollow {

/// Fills in the moisture, plants and scent of some creatures of one kind.
void smell(const Pasture& pasture, const Kind& kind, std::span<const Eye> noses,
           std::span<Senses> rows);

}  // namespace hollow
