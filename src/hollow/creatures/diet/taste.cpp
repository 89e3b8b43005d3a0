// A trait: the flavour of plant that a creature is best at biting.

#include "hollow/creatures/diet/diet.hpp"
#include "hollow/creatures/mechanism.hpp"
#include "hollow/plants/genes.hpp"

namespace hollow {
namespace {

#define HOLLOW_TASTE_PARAMETERS(X) \
  X(double, breadth, 0.12, between(0.001, 10), "", \
    "Gap between taste and flavour at which a bite takes a quarter")

struct Taste {
  HOLLOW_PARAMETERS(HOLLOW_TASTE_PARAMETERS)
};

double match_at(int steps, double per_step) {
  const double gap = steps * per_step;
  const double spread = 1 + gap * gap;
  return 1 / (spread * spread);
}

double gap_of_a_step(const DeclaredParameters& parameters) {
  return 1 / (256 * parameters.of<Taste>().breadth);
}

void bite_by_taste(const Grazing& grazing) {
  const double per_step = gap_of_a_step(grazing.context.declared);
  const std::uint32_t* const genes = grazing.context.vegetation.stand.genes.data();
  for (const auto [cell, biter] : grazing.bites) {
    const int steps =
        ring_steps(PlantGenes{genes[cell]}.flavour(), flavour_liked(grazing.values[biter]));
    grazing.taken[biter] = grazing.taken[biter].times_down(match_at(steps, per_step));
  }
}

}  // namespace

std::array<double, 256> flavour_matches(const DeclaredParameters& parameters) {
  const double per_step = gap_of_a_step(parameters);
  std::array<double, 256> matches{};
  for (int steps = 0; steps <= 128; ++steps)
    matches[steps] = matches[(256 - steps) % 256] = match_at(steps, per_step);
  return matches;
}

DeclaredTrait taste_trait() {
  DeclaredTrait taste{{"taste", "The flavour of plant that it bites best, on a ring", Taste{}}};
  taste.ring = true;
  taste.mutation = 0.008;
  taste.mate_weight = 2;
  taste.graze = bite_by_taste;
  return taste;
}

}  // namespace hollow
