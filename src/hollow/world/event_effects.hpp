#pragma once

#include <string_view>

#include "hollow/world/step/step_context.hpp"

namespace hollow {

/// Carries out an event other than `set`. `batch` tells apart the events of one tick.
void carry_out(const StepContext& step, const Event& event, int batch);

/// Makes the living follow `key`, which has changed since `before`.
void follow_change(const StepContext& step, const Parameters& before, std::string_view key);

}  // namespace hollow
