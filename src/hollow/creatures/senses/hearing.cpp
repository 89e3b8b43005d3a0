// A sense: the tread of meat-eaters.

#include "hollow/creatures/diet/diet.hpp"
#include "hollow/creatures/senses/sound.hpp"

namespace hollow {
namespace {

#define HOLLOW_HEARING_PARAMETERS(X) \
  X(double, reach, 3, between(0, kLongestEarshot), "cells", "How far off a meat-eater is heard")

struct Hearing {
  HOLLOW_PARAMETERS(HOLLOW_HEARING_PARAMETERS)
};

void hear_meat_eaters(const Sensing& sensing) {
  const Carnivory carnivory(sensing.context.kinds, sensing.context.schema);
  listen(sensing, sensing.context.declared.of<Hearing>().reach,
         [&](const Herd& herd, const auto& emit) {
           carnivory.each_from(Carnivory::kWhole / 4, herd, [&](int index, std::int32_t own) {
             emit(index, own * kFull / Carnivory::kWhole);
           });
         });
}

}  // namespace

DeclaredSense hearing_sense() {
  DeclaredSense hearing{{"hearing", "How near meat-eaters are, on each of four sides", Hearing{}}};
  hearing.senses = four_sides();
  hearing.eighths = 8;
  hearing.wary = true;
  hearing.perceive = hear_meat_eaters;
  return hearing;
}

}  // namespace hollow
