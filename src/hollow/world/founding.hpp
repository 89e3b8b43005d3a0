#pragma once

#include "hollow/world/step/step_context.hpp"

namespace hollow {

/// Founds the soil, plants and creatures on ground that has only its terrain. `drawn` marks the
/// cells on which a map has a plant.
void found(const StepContext& step, const Mask* drawn);

}  // namespace hollow
