#pragma once

#include <span>

#include "hollow/creatures/pasture.hpp"

namespace hollow {

/// Fills in the moisture, plants and scent of each creature of a herd.
void smell(const Pasture& pasture, const Herd& herd, std::span<Senses> rows);

}  // namespace hollow
