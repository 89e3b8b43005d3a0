#include "support/valleys.hpp"

namespace hollow::test {
namespace {

constexpr Action kBite{.bite = 1};
constexpr Action kRun{.thrust = kFull};

Creature living(const World& world, std::int64_t id) {
  const std::optional<Creature> creature = creature_in(world, id);
  EXPECT_TRUE(creature.has_value()) << id;
  return creature.value_or(Creature{});
}

World after(int ticks, World world) {
  world.step(ticks);
  EXPECT_NO_THROW(world.census().audit());
  return world;
}

TEST(Bite, TakesAMouthfulOrWhatIsAboveTheReserve) {
  Stage stage(field_of(3, 3));
  stage.plant(1, 1, "grass", 4.5);
  stage.place(Stage::kBrowser, 1.5, 1.5);
  const Minerals before = stage.state().ground.minerals(1, 1);
  EXPECT_EQ(living(after(1, stage.start(kBite)), 1).store, Energy::of(62));
  const World world = after(2, stage.start(kBite));
  EXPECT_EQ(living(world, 1).store, Energy::of(62.5));
  EXPECT_EQ(living(world, 1).last_bite, 63);
  EXPECT_EQ(world.state().stand.mass(1, 1), Energy::of(2));
  EXPECT_NEAR((world.state().ground.minerals(1, 1) - before).units(), 0.025, 1e-8);
}

TEST(Bite, WaitsUntilTheBiterIsGrown) {
  Stage stage(field_of(3, 3));
  stage.plant(1, 1, "grass", 50);
  stage.place(Stage::kBrowser, 1.5, 1.5, 0, [](Creature& young) { young.rest = 3; });
  EXPECT_EQ(living(after(3, stage.start(kBite)), 1).eaten, Energy{});
  EXPECT_EQ(living(after(4, stage.start(kBite)), 1).eaten, Energy::of(2));
}

TEST(Bite, IsSharedByAllWhoBiteOnePlant) {
  Stage stage(field_of(3, 3));
  stage.plant(1, 1, "grass", 5);
  for (int biter = 0; biter < 3; ++biter) stage.place(Stage::kBrowser, 1.2 + 0.3 * biter, 1.5);
  const World world = after(1, stage.start(kBite));
  for (int id = 1; id <= 3; ++id) EXPECT_EQ(living(world, id).store, Energy::of(61));
}

TEST(Bite, LosesWhatIsNotDigested) {
  Stage stage(field_of(3, 3));
  stage.plant(1, 1, "tree", 500);
  stage.place(Stage::kBrowser, 1.5, 1.5);
  EXPECT_NEAR(units_of(after(1, stage.start(kBite)).state().accounts.ledger[flow::kDigestion]), 1.2,
              1e-8);
}

TEST(Strike, KillsTheNearestAheadWithinReachAcrossBands) {
  Stage stage(field_of(9, 72), {"kinds.browser.frailty=1"});
  stage.place(Stage::kHunter, 4.5, 63.75, 90);
  stage.place(Stage::kBrowser, 4.5, 63.6);
  stage.place(Stage::kBrowser, 4.5, 64.25);
  stage.place(Stage::kBrowser, 4.5, 64.5);
  const World world = after(5, stage.start({}, kBite));
  ASSERT_EQ(world.state().bands[1].top, 64);
  EXPECT_FALSE(creature_in(world, 3));
  EXPECT_EQ(world.census().kinds[0].living, 2) << "it rests after a kill";
  EXPECT_NEAR(living(world, 1).store.units(), 200 + 0.8 * (40 + 60), 1e-8);
  EXPECT_NEAR(world.state().ground.litter(4, 64).units(), 20, 1e-8);
}

TEST(Strike, MissesWhatIsOutOfReach) {
  Stage stage(field_of(9, 3), {"kinds.browser.frailty=1", "kinds.hunter.bite_cost=0.5"});
  stage.place(Stage::kHunter, 1.5, 1.5);
  stage.place(Stage::kBrowser, 2.6, 1.5);
  const World world = after(11, stage.start({}, kBite));
  EXPECT_TRUE(creature_in(world, 2));
  EXPECT_EQ(living(world, 1).store, Energy::of(199));
}

TEST(Strike, APreyDiesOnceAndTheOlderHunterIsNotFavoured) {
  int older_fed = 0;
  for (int seed = 0; seed < 60; ++seed) {
    Stage stage(field_of(9, 3), {"kinds.browser.frailty=1", "world.seed=" + std::to_string(seed)});
    stage.place(Stage::kHunter, 3.75, 1.5, 0);
    stage.place(Stage::kHunter, 5.25, 1.5, 180);
    stage.place(Stage::kBrowser, 4.5, 1.5);
    const World world = after(1, stage.start({}, kBite));
    EXPECT_NEAR((living(world, 1).store + living(world, 2).store).units(), 480, 1e-8);
    older_fed += static_cast<int>(living(world, 1).store > living(world, 2).store);
  }
  EXPECT_THAT(older_fed, testing::AllOf(testing::Gt(15), testing::Lt(45)));
}

TEST(Motion, HasMomentumAndIsPricedFromMassAndSpeed) {
  Stage stage(field_of(9, 30), {"kinds.browser.moving_cost=0.03"});
  stage.place(Stage::kBrowser, 4.5, 1.5, 90);
  const World first = after(1, stage.start(kRun));
  EXPECT_NEAR(cells_of(living(first, 1).y), 1.6, 0.004);
  EXPECT_NEAR(living(first, 1).store.units(), 60 - 0.03 * 40 * 0.1 * 0.1, 1e-5);
  EXPECT_NEAR(cells_of(living(after(100, stage.start(kRun)), 1).y), 1.5 + 25 - 0.375, 0.02);
}

TEST(Motion, CutsAnActionDownToWhatTheBodyCanDo) {
  Stage stage(field_of(9, 9));
  stage.place(Stage::kBrowser, 4.5, 4.5, 10);
  const Creature moved = living(after(1, stage.start({.turn = -32768, .thrust = 32767})), 1);
  EXPECT_EQ(moved.heading, 340);
  EXPECT_LE(moved.speed, moved.top_speed);
}

TEST(Motion, IsStoppedByRockWaterCornersAndTheEdge) {
  Stage stage(".#.\n~..\n...\n");
  for (const int heading : {0, 45, 90, 180, 270}) stage.place(Stage::kBrowser, 0.5, 0.5, heading);
  const Herd herd = gathered(after(50, stage.start(kRun)).state().herds);
  for (int index = 0; index < herd.size(); ++index) EXPECT_EQ(herd.cell(index, {3, 3}), 0);
}

TEST(Breeding, TheParentPaysForTheBodyAndTheGift) {
  Stage stage(field_of(3, 3));
  stage.place(Stage::kBrowser, 1.5, 1.5, 0, [](Creature& rich) { rich.store = Energy::of(110); });
  stage.place(Stage::kBrowser, 1.5, 1.5);
  stage.place(Stage::kBrowser, 1.5, 1.5, 0, [](Creature& young) {
    young.store = Energy::of(110);
    young.age = 0;
  });
  const World world = after(3, stage.start({.breed = 1}));
  EXPECT_EQ(world.census().kinds[0].living, 4);
  EXPECT_EQ(living(world, 1).store, Energy::of(40));
  EXPECT_EQ(living(world, 4).store, Energy::of(30));
  EXPECT_EQ(living(world, 4).generation, 1);
}

TEST(Death, ComesOfHungerOrAgeAndLeavesLitter) {
  Stage stage(field_of(3, 3), {"kinds.browser.living_cost=0.25", "kinds.hunter.lifespan=103"});
  stage.place(Stage::kBrowser, 0.5, 0.5);
  stage.place(Stage::kHunter, 2.5, 2.5);
  const World world = after(10, stage.start());
  const Census census = world.census();
  EXPECT_EQ(census.kinds[0].extinct_at(), 6);
  EXPECT_EQ(census.kinds[0].vitals.latest_cause(), Cause::hunger);
  EXPECT_EQ(census.kinds[1].extinct_at(), 3);
  EXPECT_EQ(census.kinds[1].vitals.latest_cause(), Cause::age);
  EXPECT_EQ(world.state().ground.litter(0, 0), Energy::of(40));
  EXPECT_EQ(world.state().ground.litter(2, 2), Energy::of(260));
}

}  // namespace
}  // namespace hollow::test
