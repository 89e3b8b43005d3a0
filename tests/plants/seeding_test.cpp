#include "hollow/plants/seeding.hpp"

#include "support/valleys.hpp"

namespace hollow::test {
namespace {

constexpr int kGrass = 0;

Stage seedbed(std::vector<std::string> changes) {
  changes.insert(changes.begin(), {"species.grass.driest=0", "species.grass.wettest=1",
                                   "species.grass.seeding=0.015", "plants.germination=0.015"});
  return Stage(field_of(41, 41), changes);
}

TEST(Seeding, SeedsComeOutOfTheParentAndSproutAroundIt) {
  Stage stage = seedbed({});
  stage.plant(20, 20, "grass", 10);
  World world = stage.start();
  world.step(40 * kSeedingPeriod);
  const Census census = world.census();
  EXPECT_GT(census.species[kGrass].living, 8);
  EXPECT_LE(world.state().stand.mass(20, 20).units(), 2.1);
  EXPECT_NO_THROW(census.audit());
}

TEST(Seeding, SeedsWaitWhereTheGroundDoesNotSuitThem) {
  Stage stage = seedbed({"species.grass.wettest=0.001"});
  stage.plant(20, 20, "grass", 10);
  World world = stage.start();
  world.step(20 * kSeedingPeriod);
  EXPECT_EQ(world.census().species[kGrass].living, 1);
  EXPECT_GT(world.census().species[kGrass].seeds, 5);
}

TEST(Seeding, PlantsDieOfAgeOrHungerIntoLitter) {
  Stage stage = seedbed({"species.grass.seeding=0", "species.grass.lifespan=0.05",
                         "species.moss.upkeep=0.1", "soil.rot=0"});
  stage.plant(5, 5, "grass", 10);
  stage.plant(9, 9, "moss", 1);
  World world = stage.start();
  world.step(300);
  const Census census = world.census();
  EXPECT_EQ(census.species[0].vitals.latest_cause(), Cause::age);
  EXPECT_EQ(census.species[0].extinct_at(), 192);
  EXPECT_EQ(census.species[1].vitals.latest_cause(), Cause::hunger);
  EXPECT_EQ(world.state().ground.litter(5, 5), Energy::of(10));
}

TEST(Shade, FallsOnLowerNeighboursAcrossBands) {
  Stage stage(field_of(9, 72), {"species.tree.seeding=0"});
  stage.plant(4, 63, "tree", 400);
  stage.plant(5, 63, "tree", 200);
  World world = stage.start();
  world.step(kSeedingPeriod);
  const Grid<std::uint8_t>& shade = world.state().stand.shade;
  ASSERT_EQ(world.state().bands[1].top, 64);
  EXPECT_EQ(shade(3, 64), 102);
  EXPECT_EQ(shade(6, 64), 51);
  EXPECT_EQ(shade(5, 63), 0);
  EXPECT_EQ(shade(2, 63), 0);
}

TEST(Form, TakesTheHighestGenerationThatTheMassPaysFor) {
  const std::vector<double> costs = Form{}.costs();
  EXPECT_EQ(generation_at(costs, 0), 0);
  EXPECT_EQ(generation_at(costs, 24.999), 1);
  EXPECT_EQ(generation_at(costs, 25), 2);
  EXPECT_EQ(generation_at(costs, 1e9), 6);
}

TEST(Form, RefusesABadGrammar) {
  const auto refusal = [](const std::string& grammar) {
    return refusal_of([&] { Form{grammar}.check("grammar"); });
  };
  EXPECT_THAT(refusal("F[+F"), testing::HasSubstr("unbalanced"));
  EXPECT_THAT(refusal("F]["), testing::HasSubstr("unbalanced"));
  EXPECT_THAT(refusal("FX"), testing::HasSubstr("symbol 2"));
  EXPECT_THAT(refusal("+-"), testing::HasSubstr("no F"));
  EXPECT_THAT(refusal("FFFFFFFF"), testing::HasSubstr("limit of 100000"));
  EXPECT_EQ(refusal("F -> F[+F] F"), "no error");
}

}  // namespace
}  // namespace hollow::test
