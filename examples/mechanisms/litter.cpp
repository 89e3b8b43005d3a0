// A sense: how much litter lies to a creature's left, underfoot and to its right.

#include "hollow/creatures/mechanism.hpp"

namespace {

using namespace hollow;

void feel_litter(const Sensing& sensing) {
  const Herd& herd = sensing.herd();
  const Grid<Energy>& litter = sensing.context.vegetation.ground.litter;
  sensing.each([&](int index) {
    const Direction right = direction_of(heading_of(herd.heading[index] + 90));
    for (const int side : {-1, 0, 1}) {
      const int x = cell_of(herd.x[index]) + nearest_whole(side * right.east / kDirectionUnit);
      const int y = cell_of(herd.y[index]) + nearest_whole(side * right.south / kDirectionUnit);
      const double grams = litter.nearest(x, y).units();
      sensing.columns[index][side + 1] = static_cast<std::int16_t>(std::min<double>(grams, kFull));
    }
  });
}

DeclaredSense litter_sense() {
  DeclaredSense litter{{"litter", "Grams of litter to its left, underfoot and to its right"}};
  litter.senses = {{"left", "right"}, {"underfoot"}, {"right", "left"}};
  litter.cost = 0.002;
  litter.perceive = feel_litter;
  return litter;
}

// NOLINTNEXTLINE(*-throwing-static-initialization, cert-err58-cpp): a clash of names should stop it
const bool kDeclared = declare(litter_sense());

}  // namespace
