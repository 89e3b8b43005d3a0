#include "support/valleys.hpp"

namespace hollow::test {
namespace {

/// A field of scrub at one wetness, which stays as it is.
Stage tinder(double wetness, const std::string& change = "fire.lightning=0") {
  Stage stage(field_of(30, 30), {"climate.rain=0", "soil.seepage=0", "soil.evaporation=0",
                                 "soil.downhill=0", change});
  stage.state().extent().region().each([&](int x, int y) { stage.plant(x, y, "scrub", 30); });
  std::ranges::fill(stage.state().ground.moisture, Water::of(1000 * wetness));
  return stage;
}

std::int64_t burnt_by_one_spark(double wetness) {
  World world = tinder(wetness).start();
  world.intervene(std::array{Event{.type = EventType::fire, .x = 15, .y = 15}});
  EXPECT_EQ(world.census().burning, 1);
  world.step(1000);
  const Census census = world.census();
  EXPECT_EQ(census.burning, 0);
  EXPECT_NO_THROW(census.audit());
  return census.species[2].vitals.deaths[static_cast<int>(Cause::fire)];
}

TEST(Fire, SpreadsThroughDryFuelAndGoesOut) { EXPECT_GT(burnt_by_one_spark(0.1), 800); }

TEST(Fire, DoesNotSpreadOverWetGround) { EXPECT_EQ(burnt_by_one_spark(0.6), 1); }

TEST(Fire, StartsFromLightning) {
  World world = tinder(0.1, "fire.lightning=1e-4").start();
  world.step(200);
  EXPECT_GT(world.state().accounts.ledger[flow::kFire], 0);
}

TEST(Fire, LeavesAshAndKillsWhatStandsInIt) {
  Stage stage = tinder(0.9);
  stage.place(Stage::kBrowser, 3.5, 3.5);
  World world = stage.start();
  const double before = world.state().ground.minerals(3, 3).units();
  world.intervene(std::array{Event{.type = EventType::fire, .x = 3, .y = 3}});
  EXPECT_NEAR(world.state().ground.minerals(3, 3).units(), before + 0.8 * 0.3, 1e-6);
  world.step();
  EXPECT_EQ(world.census().kinds[0].vitals.latest_cause(), Cause::fire);
}

}  // namespace
}  // namespace hollow::test
