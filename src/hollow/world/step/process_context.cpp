#include "hollow/world/process.hpp"
#include "hollow/world/step/step_context.hpp"

namespace hollow {

ProcessContext::ProcessContext(const StepContext& step)
    : parameters(step.parameters),
      state(step.state),
      creatures(step.creatures),
      workers(step.workers),
      step_(step) {}

Accounts& ProcessContext::accounts_of(int band) const { return step_.scratch.bands[band].accounts; }

}  // namespace hollow
