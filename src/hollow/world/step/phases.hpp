#pragma once

// What the schedule calls: each hands one layer's rule its part of the state and its working
// memory.

#include "hollow/world/step/step_context.hpp"

namespace hollow::phases {

void mark_view(const StepContext& step, const Band& band);
void weave_view(const StepContext& step, const Band& band);
void sense(const StepContext& step, const Band& band);
void decide(const StepContext& step, const Band& band);
void aim(const StepContext& step, const Band& band);
void conceive(const StepContext& step, const Band& band);

void land_strikes(const StepContext& step);
void grow(const StepContext& step, const Band& band);
void bear(const StepContext& step, const Band& band);
void feed(const StepContext& step, const Band& band);
void do_declared(const StepContext& step, const Band& band);
void move(const StepContext& step, const Band& band);
void name_newborns(const StepContext& step);
void arrive(const StepContext& step, const Band& band);
void live(const StepContext& step, const Band& band);

void step_soil(const StepContext& step);
void seed(const StepContext& step);

/// Puts the bands' strikes into the scratch's list, in the order in which they land.
void gather_strikes(const StepContext& step);
void parch(const StepContext& step, const Event& drought);

}  // namespace hollow::phases
