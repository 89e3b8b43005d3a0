// An action and a sense: a call, which others hear on the next tick. It means nothing until
// callers and hearers have evolved a meaning for it.

#include "hollow/core/layout/sift.hpp"
#include "hollow/creatures/senses/sound.hpp"

namespace hollow {
namespace {

#define HOLLOW_CALL_PARAMETERS(X) \
  X(double, cost, 0.02, between(0, 100), "energy", "Paid for each call") \
  X(double, reach, 4, between(0, kLongestEarshot), "cells", "How far off a call is heard")

struct Call {
  HOLLOW_PARAMETERS(HOLLOW_CALL_PARAMETERS)
};

void call_out(const Acting& acting) {
  const CreatureContext& context = acting.context;
  const Energy cost = Energy::of(context.declared.of<Call>().cost);
  Herd& herd = acting.own_herd();
  const std::span calling(herd.declared[context.schema.column("calling")]);
  Total paid = 0;
  acting.each([&](int index) {
    calling[index] = static_cast<int>(2 * acting.choice(index) > kFull);
    if (calling[index] != 0) paid += herd.store[index].take(cost).total();
  });
  acting.ledger[context.schema.flow<Energy>("calling")] += paid;
}

void hear_calls(const Sensing& sensing) {
  const int column = sensing.context.schema.column("calling");
  if (column < 0) return;
  listen(sensing, sensing.context.declared.of<Call>().reach,
         [&](const Herd& herd, const auto& emit) {
           const std::int32_t* const calling = herd.declared[column].data();
           each_passing(
               0, herd.size(), [=](int index) { return calling[index] != 0; },
               [&](int index) { emit(index, kFull); });
         });
}

}  // namespace

DeclaredAction call_action() {
  DeclaredAction call{{"call", "Calls out, if it chooses over half", Call{}}};
  call.columns = {{"calling", "1 if it called on the last tick"}};
  call.flows = {{Book::energy, Way::out, "calling"}};

  call.act = call_out;
  return call;
}

DeclaredSense calls_sense() {
  DeclaredSense calls{{"calls", "How near others' calls are, on each of four sides"}};
  calls.senses = four_sides();
  calls.eighths = 4;
  calls.perceive = hear_calls;
  return calls;
}

}  // namespace hollow
