#pragma once

#include <span>

#include "hollow/creatures/context.hpp"

namespace hollow {

/// Fills in the moisture, plants and scent of each creature of a herd.
void smell(const CreatureContext& context, const Herd& herd, std::span<Senses> rows);

}  // namespace hollow
