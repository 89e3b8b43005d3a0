#include "hollow/plants/growth.hpp"

#include "hollow/core/layout/bands.hpp"
#include "hollow/ground/blank.hpp"
#include "hollow/plants/budget.hpp"
#include "support/property.hpp"
#include "support/valleys.hpp"
#include "twins/twins.hpp"

namespace hollow::test {
namespace {

TEST(Growth, KernelMatchesItsTwinOnEveryInstructionSet) {
  for_all(100, [](Draw& draw) {
    const Extent extent{Draw::pick(1, 300), Draw::pick(1, 21)};
    Soil soil;
    Flora flora;
    flora.species.resize(Draw::pick(1, 10));
    Draw::scramble(soil.settings());
    Draw::scramble(flora.settings());
    for (Species& species : flora.species) Draw::scramble(species.settings());
    const Energy light = Energy::of(Draw::real(0, 2000));
    const double heaviest = Draw::real(0, kMostQuanta / kQuantaPerUnit);

    const Ground land = draw.ground(extent, soil.capacity);
    auto start = blank<Stand>(extent);
    for (Cell cell = 0; cell < extent.cells(); ++cell) {
      start.shade[cell] = draw.bulk_below(256);
      if (land.terrain[cell] != Terrain::soil || draw.bulk_below(3) == 0) continue;
      start.species[cell] = 1 + draw.bulk_below(static_cast<int>(flora.species.size()));
      start.mass[cell] = Energy::of(draw.bulk(0, heaviest));
    }
    Stand plain = start;
    Ground plain_ground = land;
    Ledger expected;
    twins::grow(flora, soil, light, plain, plain_ground, expected);

    return std::ranges::all_of(Simd::available(), [&](Simd simd) {
      Stand stand = start;
      Ground ground = land;
      Ledger ledger;
      const Vegetation vegetation{flora, soil, 1, stand, ground};
      const Bands bands(extent, Draw::pick(1, 2));
      for (int band = 0; band < bands.size(); ++band)
        grow(simd, vegetation, Roster(vegetation, bands[band]), light, ledger);
      return stand.mass == plain.mass && ground.moisture == plain_ground.moisture &&
             ground.minerals == plain_ground.minerals && ledger == expected &&
             std::ranges::min(ground.minerals) >= Minerals{} &&
             std::ranges::min(ground.moisture) >= Water{};
    });
  });
}

TEST(Budget, NeverTakesMoreThanIsOfferedOrPassesTheCeiling) {
  for_all(200, [](Draw& /*draw*/) {
    const Offer offer{Energy::of(Draw::real(0, 100)), Water::of(Draw::real(0, 100))};
    const PlantRates rates{Draw::real(0, 1), Draw::real(0, 10), Draw::real(0.02, 1)};
    Energy mass;
    for (int tick = 0; tick < 2000; ++tick) {
      const Budget budget = budget_of(offer, rates, mass);
      mass += budget.grown();
      if (budget.caught > offer.light || budget.drawn > offer.water) return false;
    }
    const double ceiling = ceiling_of(offer, rates).value_or(-1);
    return mass.units() <= ceiling && mass.units() > ceiling - 1e-6;
  });
}

TEST(Budget, APlantThatIsTooBigShrinksToTheSameCeiling) {
  Energy mass = Energy::of(400);
  for (int tick = 0; tick < 2000; ++tick) mass += budget_of({}, {}, mass).grown();
  EXPECT_NEAR(mass.units(), 150, 1e-6);
}

/// One immortal, seedless tree under a steady sky.
double lone_tree(const std::string& change) {
  Stage stage(field_of(3, 3),
              {"climate.light=12", "climate.light_swing=0", "climate.rain=20", "soil.minerals=100",
               "species.tree.upkeep=0.004", "species.tree.seeding=0", "species.tree.lifespan=100",
               "soil.leaching=0", change});
  stage.plant(1, 1, "tree", 10);
  World world = stage.start();
  world.step(8000);
  return world.state().stand.mass(1, 1).units();
}

TEST(Growth, ALonePlantSettlesAtItsComputedCeiling) {
  EXPECT_NEAR(lone_tree("world.seed=1"), ceiling_of({}, {0.03, 4.5, 0.004}).value_or(0), 1e-6);
}

TEST(Growth, StopsWhereTheCellsMineralsRunOut) {
  EXPECT_THAT(lone_tree("soil.minerals=0.2"), testing::AllOf(testing::Gt(20), testing::Le(30)));
}

}  // namespace
}  // namespace hollow::test
