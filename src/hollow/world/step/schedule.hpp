#pragma once

// The order in which a tick does things. This is the model.

#include "hollow/world/step/passes.hpp"
#include "hollow/world/step/phases.hpp"

namespace hollow {

/// The phases that bring births and deaths. A trial runs the same schedule with others in their
/// place.
struct LifeAndDeath {
  static constexpr auto kConceive = phases::conceive;
  static constexpr auto kLandStrikes = phases::land_strikes;
  static constexpr auto kBear = phases::bear;
  static constexpr auto kNameNewborns = phases::name_newborns;
  static constexpr auto kLive = phases::live;
  static constexpr auto kInTrial = false;
  static constexpr auto kSeed = phases::seed;
};

/// Takes the view, and has each band sense, decide and go on to `then`. It changes no state, so
/// what creatures act on is exactly the state between two ticks.
void look(const StepContext& step, auto... then) {
  pass(step, Do<Phase::view, phases::mark_view>{});
  pass(step, Do<Phase::view, phases::weave_view>{});
  pass(step, Do<Phase::sense, phases::sense>{}, Do<Phase::decide, phases::decide>{}, then...);
}

/// The first half of a tick, which changes no state. An observation may have looked already.
template <class Life = LifeAndDeath>
void choose(const StepContext& step) {
  constexpr Do<Phase::hunt, phases::aim> kAim;
  constexpr Do<Phase::births, Life::kConceive> kConceive;
  if (step.scratch.observation.is_current()) {
    pass(step, kAim, kConceive);
  } else if (step.state.creatures() > 0) {
    look(step, kAim, kConceive);
  }
}

/// The second half.
template <class Life = LifeAndDeath>
void act(const StepContext& step) {
  constexpr Do<Phase::plants, phases::grow> kGrow;
  if (step.state.creatures() > 0) {
    alone(step, Do<Phase::strikes, Life::kLandStrikes>{});
    pass(step, kGrow, Do<Phase::births, Life::kBear>{}, Do<Phase::feed, phases::feed>{},
         Do<Phase::feed, phases::do_declared>{}, Do<Phase::move, phases::move>{});
    alone(step, Do<Phase::naming, Life::kNameNewborns>{});
    pass(step, Do<Phase::move, phases::arrive>{}, Do<Phase::deaths, Life::kLive>{});
  } else {
    pass(step, kGrow);
  }
  every(kSoilPeriod, step, Do<Phase::soil, phases::step_soil>{});
  run_processes(step, Life::kInTrial);
  every(kSeedingPeriod, step, Do<Phase::seeding, Life::kSeed>{});
}

}  // namespace hollow
