// A trait: how far a creature is built to kill and to gorge, and not to digest plants.

#include "hollow/creatures/diet/diet.hpp"
#include "hollow/creatures/mechanism.hpp"

namespace hollow {
namespace {

#define HOLLOW_CARNIVORY_PARAMETERS(X) \
  X(double, store, 1.3, between(0, 100), "", "Share by which a pure meat-eater can store more")

struct CarnivoryParameters {
  HOLLOW_PARAMETERS(HOLLOW_CARNIVORY_PARAMETERS)
};

/// With a straight trade-off, everyone becomes a cannibal omnivore.
void digest_by_carnivory(const Grazing& grazing) {
  for (const auto [cell, biter] : grazing.bites) {
    const double rest = 1 - grazing.values[biter] / kTraitParts;
    grazing.nourishment[biter] *= rest * rest * rest;
  }
}

void feel_appetite(const Sensing& sensing) {
  const Carnivory carnivory(sensing.context.kinds, sensing.context.schema);
  const Herd& herd = sensing.herd();
  sensing.each([&](int index) {
    const int own = std::min(carnivory.of(herd, index) >> 8, kFull);
    sensing.columns[index][0] = static_cast<std::int16_t>(own * static_cast<int>(8 * own > kFull));
    sensing.columns[index][1] = herd.last_bite[index];
  });
}

}  // namespace

DeclaredTrait carnivory_trait() {
  DeclaredTrait carnivory{
      {"carnivory", "How far it is built to eat creatures, and not plants", CarnivoryParameters{}}};
  carnivory.mutation = 0.03;
  carnivory.mate_weight = 1;
  carnivory.capacity = [](const DeclaredParameters& parameters, double value) {
    return 1 + parameters.of<CarnivoryParameters>().store * value;
  };
  carnivory.graze = digest_by_carnivory;
  return carnivory;
}

DeclaredSense appetite_sense() {
  DeclaredSense appetite{
      {"appetite", "Its own carnivory, once that passes an eighth, and the size of its last bite"}};
  appetite.senses = {{"meat"}, {"bite"}};
  appetite.eighths = 4;
  appetite.perceive = feel_appetite;
  return appetite;
}

}  // namespace hollow
