// A process: snow falls here and there, lies, and melts into the soil.

#include "hollow/world/process.hpp"

namespace {

using namespace hollow;

#define SNOW_PARAMETERS(X) \
  X(double, fall, 20, between(0, 1000), "water", "Most that falls on a cell in a round") \
  X(double, melt, 0.1, between(0, 1), "", "Share that melts in a round")

struct Snow {
  HOLLOW_PARAMETERS(SNOW_PARAMETERS)
};

void fall_and_melt(const ProcessContext& context) {
  const Snow& snow = context.parameters.declared.of<Snow>();
  const Flow<Water> snowfall = context.state.schema.flow<Water>("snowfall");
  const Dice dice = context.creatures.dice.named("snow");
  const Water capacity = Water::of(context.parameters.soil.capacity);
  Grid<Holding>& lying = context.creatures.grid("snow");
  Ground& ground = context.state.ground;
  context.each_band([&](const Band& band, Accounts& accounts) {
    for (Cell cell = band.begin; cell < band.end; ++cell) {
      if (ground.terrain[cell] != Terrain::soil) continue;
      Water water{lying[cell].quanta};
      const Water fallen = Water::of(snow.fall * dice.roll(cell).unit(0));
      accounts.ledger.enter(snowfall, fallen - water.fill(fallen));
      const Water melted = water.take(water.times_up(snow.melt));
      lying[cell].quanta = (water + ground.moisture[cell].fill(melted, capacity)).quanta;
    }
  });
}

DeclaredProcess snow_process() {
  DeclaredProcess snow{{"snow", "Snow falls, lies and melts", Snow{}}};
  snow.grids = {{"snow", "water that lies as snow", Book::water, 200}};
  snow.flows = {{Book::water, Way::in, "snowfall"}};
  snow.period = 64;
  snow.run = fall_and_melt;
  return snow;
}

// NOLINTNEXTLINE(*-throwing-static-initialization, cert-err58-cpp): a clash of names should stop it
const bool kDeclared = declare(snow_process());

}  // namespace
