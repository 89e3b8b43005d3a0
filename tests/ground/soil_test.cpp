#include "hollow/ground/soil.hpp"

#include "hollow/core/layout/bands.hpp"
#include "support/property.hpp"
#include "support/valleys.hpp"
#include "twins/twins.hpp"

namespace hollow::test {
namespace {

TEST(Soil, KernelMatchesItsTwinOnEveryInstructionSet) {
  for_all(60, [](Draw& draw) {
    const Extent extent{Draw::pick(1, 300), Draw::pick(1, 21)};
    Soil soil;
    Draw::scramble(soil.settings());
    const SoilStep step(soil, {Draw::real(0, 2) - 1, 0, Draw::real(0, 4000), Draw::real(0, 4)});
    const Ground start = draw.ground(extent, soil.capacity);
    Ground plain = start;
    Grid<Water> next(extent);
    Ledger expected;
    twins::step_soil(step, plain, next, expected);

    return std::ranges::all_of(Simd::available(), [&](Simd simd) {
      Ground ground = start;
      Ledger ledger;
      const Bands bands(extent, Draw::pick(1, 2));
      for (int band = 0; band < bands.size(); ++band)
        step_soil(simd, step, bands[band], ground, next, ledger);
      return next == plain.moisture && ground.minerals == plain.minerals &&
             ground.litter == plain.litter && ground.litter_minerals == plain.litter_minerals &&
             ledger == expected && std::ranges::min(next) >= Water{};
    });
  });
}

TEST(Soil, WaterRunsDownhillAndNoneIsLost) {
  Stage stage(field_of(9, 1), {"climate.rain=0", "soil.seepage=0", "soil.evaporation=0"});
  Ground& ground = stage.state().ground;
  std::ranges::fill(ground.moisture, Water::of(100));
  std::fill_n(ground.fall_east.begin(), 8, kLevel + 60);
  World world = stage.start();
  world.step(2000);
  const Grid<Water>& moisture = world.state().ground.moisture;
  EXPECT_TRUE(std::ranges::is_sorted(moisture));
  EXPECT_GT(moisture[8].units(), 200);
  EXPECT_EQ(units_of(world.census().book(Book::water).closing), 900);
}

TEST(Soil, LitterRotsBackToMinerals) {
  Stage stage(field_of(1, 1), {"soil.leaching=0"});
  stage.state().ground.litter[0] = Energy::of(100);
  stage.state().ground.litter_minerals[0] = Minerals::of(1);
  const double before = stage.state().ground.minerals[0].units();
  World world = stage.start();
  world.step(20000);
  EXPECT_LT(world.state().ground.litter[0].units(), 0.1);
  EXPECT_NEAR(world.state().ground.minerals[0].units(), before + 1, 0.001);
}

TEST(Climate, PeaksAtTheFirstMidsummerAndVariesByYear) {
  const auto at = [](std::int64_t tick) { return weather_of({}, Dice(1, tick)); };
  EXPECT_EQ(at(1).light, 12);
  EXPECT_GT(at(901).light, std::max(at(900).light, at(902).light));
  EXPECT_GT(at(2701).rain, 2 * at(901).rain);
  EXPECT_EQ(at(3601).light, at(1).light);
  EXPECT_NE(at(3601).rain, at(1).rain);
}

}  // namespace
}  // namespace hollow::test
