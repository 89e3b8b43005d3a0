// Taste, carnivory, strikes, the senses that go with them, and mate choice.

#include <gmock/gmock.h>

#include "hollow/creatures/diet/diet.hpp"
#include "hollow/lab/steering.hpp"
#include "hollow/plants/genes.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

using testing::ElementsAre;

/// A field whose browsers have every mechanism of `origins`.
class Field : public Stage {
 public:
  explicit Field(std::vector<std::string> changes = {}, int width = 12, int height = 12)
      : Stage(field_of(width, height), with_all(std::move(changes))) {}

  void grass(int x, int y, double flavour) {
    plant(x, y, "grass", 50);
    state().stand.genes(x, y) = PlantGenes{}.flavoured(nearest_whole(256 * flavour)).packed;
  }
  void beast(double x, double y, double carnivory, int heading = 0,
             const std::function<void(Creature&)>& alter = {}) {
    place(kBrowser, x, y, heading, [&](Creature& creature) {
      creature.declared[state().schema.column("carnivory")] =
          nearest_whole(carnivory * kTraitParts);
      if (alter) alter(creature);
    });
  }

 private:
  static std::vector<std::string> with_all(std::vector<std::string> changes) {
    for (const char* key : {"taste=0", "carnivory=0", "reproduction=sexual", "mate_gap=0.2",
                            "frailty=1", "senses=fan, flavour, looks, hearing, calls",
                            "actions=turn, thrust, bite, breed, strike, call"})
      changes.insert(changes.begin(), std::string("kinds.browser.") + key);
    return changes;
  }
};

std::vector<int> sensed(World& world, int place, std::string_view sense, int count) {
  const std::int16_t* const first =
      world.observe().declared_senses(place)[0] + world.state().schema.sense(sense);
  return {first, first + count};
}

/// One tick in which some ids take one declared action in full.
void all_do(World& world, std::string_view action, const std::vector<std::int64_t>& ids) {
  std::vector<std::int16_t> choices(2 * ids.size());
  for (std::size_t row = 0; row < ids.size(); ++row)
    choices[2 * row + world.state().schema.action(action)] = kFull;
  steer(world, ids, std::vector<Action>(ids.size()), {}, choices);
  world.census().audit();
}

double store_of(const World& world, std::int64_t id) {
  return creature_in(world, id).value_or(Creature{}).store.units();
}

TEST(Taste, ScalesABiteByTheGapRoundTheRing) {
  for (const auto& [flavour, share] :
       {std::pair(0.0, 1.0), {0.125, 0.25}, {0.875, 0.25}, {0.375, 0.01}}) {
    Field field({"taste.breadth=0.125"});
    field.grass(1, 1, flavour);
    field.beast(1.5, 1.5, 0);
    World world = field.start({.bite = 1});
    world.step();
    world.census().audit();
    EXPECT_NEAR(store_of(world, 1), 60 + 2 * share, 1e-6) << flavour;
    EXPECT_NEAR(world.state().stand.mass(1, 1).units(), 50 - 2 * share, 1e-6);
  }
}

TEST(Carnivory, CostsDigestionByItsCubeAndBuysStore) {
  Field field;
  field.grass(1, 1, 0);
  field.beast(1.5, 1.5, 0.5);
  World world = field.start({.bite = 1});
  world.step();
  EXPECT_EQ(store_of(world, 1), 60.25);
  const World born(small_valley("kinds.browser.carnivory = 0.5"));
  EXPECT_NEAR(creature_in(born, 1).value_or(Creature{}).capacity.units(), 120 * 1.65, 1e-6);
}

/// The share of 900 strikes that kill, each at a prey half a cell ahead.
double kill_rate(double striker, double prey, const std::vector<std::string>& changes = {},
                 const std::function<void(Creature&)>& alter_prey = {}) {
  Field field(changes, 90, 90);
  std::vector<std::int64_t> strikers;
  for (int pair = 0; pair < 900; ++pair) {
    const auto [row, column] = std::div(pair, 30);
    field.beast(3 * column + 1.2, 3 * row + 1.5, striker);
    field.beast(3 * column + 1.7, 3 * row + 1.5, prey, 0, alter_prey);
    strikers.push_back(2 * pair + 1);
  }
  World world = field.start();
  all_do(world, "strike", strikers);
  return static_cast<double>(1800 - world.state().creatures()) / 900;
}

TEST(Strike, KillsByTheLeadInCarnivory) {
  EXPECT_EQ(kill_rate(1, 0), 1);
  EXPECT_NEAR(kill_rate(0.575, 0), 0.5, 0.05);
  EXPECT_NEAR(kill_rate(1, 0.425), 0.5, 0.05);
  EXPECT_EQ(kill_rate(1, 0.5, {"strike.defence=0"}), 1);
  EXPECT_EQ(kill_rate(0.14, 0, {"kinds.browser.mate_gap=0.01"}), 0);
}

TEST(Strike, SparesPossibleMatesAndKindsThatAreNotPrey) {
  EXPECT_EQ(kill_rate(1, 0, {"kinds.browser.mate_gap=1.1"}), 0);
  EXPECT_EQ(kill_rate(1, 0, {"kinds.browser.prey=['hunter']"}), 0);
  EXPECT_THAT(refusal_of([] { small_valley("kinds.hunter.prey = ['browsers']"); }),
              testing::HasSubstr("kinds.hunter.prey names \"browsers\""));
}

TEST(Strike, IsEscapedOnlyByRunningAway) {
  const auto running = [](int heading) {
    return kill_rate(1, 0, {"kinds.browser.escape=0.6"}, [=](Creature& prey) {
      prey.speed = prey.top_speed;
      prey.heading = heading_of(heading);
    });
  };
  EXPECT_NEAR(running(0), 0.4, 0.05);
  EXPECT_NEAR(running(60), 0.7, 0.05);
  EXPECT_EQ(running(180), 1);
}

TEST(Strike, CostsEnergyAndRestByCarnivory) {
  Field field;
  field.beast(1.5, 1.5, 0.5);
  World world = field.start();
  all_do(world, "strike", {1});
  EXPECT_EQ(store_of(world, 1), 59.75);
  EXPECT_EQ(creature_in(world, 1).value_or(Creature{}).rest, 4);
}

TEST(Prey, LimitsWhomAHunterOfAFixedKindStrikes) {
  for (const auto& [prey, left] : {std::pair("'*'", 2), {"['browser']", 1}, {"[]", 0}}) {
    Stage stage(field_of(4, 3),
                {std::string("kinds.hunter.prey=") + prey, "kinds.browser.frailty=1"});
    stage.place(Stage::kHunter, 1.1, 1.5);
    stage.place(Stage::kBrowser, 1.9, 1.5);
    stage.place(Stage::kHunter, 1.4, 1.5, 0, [](Creature& resting) { resting.rest = 9; });
    World world = stage.start({}, {.bite = 1});
    world.step();
    EXPECT_EQ(creature_in(world, 2).has_value(), left != 1) << prey;
    EXPECT_EQ(creature_in(world, 3).has_value(), left != 2) << prey;
  }
}

TEST(Flavour, IsSeenAsNearnessTimesMatch) {
  const auto seen = [](double flavour) {
    Field field;
    field.grass(7, 2, flavour);
    field.beast(4.5, 5.5, 0);
    World world = field.start();
    return sensed(world, 0, "flavour", 3);
  };
  const std::vector<int> liked = seen(0);
  EXPECT_THAT(liked, ElementsAre(testing::Gt(15), 0, 0));
  EXPECT_NEAR(seen(0.12)[0], liked[0] / 4.0, 1);
}

TEST(Looks, TellAMeatEaterFromKin) {
  Field field;
  field.beast(4.5, 5.5, 0);
  field.beast(7.5, 2.5, 1, 0, [](Creature& stranger) { stranger.hue = 128; });
  field.beast(7.5, 8.5, 0);
  World world = field.start();
  EXPECT_THAT(sensed(world, 0, "looks", 6),
              ElementsAre(testing::Gt(15), 0, 0, 0, 0, testing::Gt(15)));
  EXPECT_THAT(refusal_of([] { small_valley("kinds.browser.senses = ['looks']"); }),
              testing::HasSubstr("has looks, which needs it to have fan too"));
}

TEST(Hearing, FindsMeatEatersOnEachSideThroughPlantsAndAcrossBands) {
  for (int side = 0; side < 4; ++side) {
    Field field({}, 12, 130);
    field.grass(5, 64, 0);
    field.beast(5.5, 63.5, 0, 90 - 90 * side);
    field.beast(5.5, 65, 1);
    field.beast(5.5, 62.5, 0.2);
    field.place(Stage::kHunter, 8.6, 63.5);
    World world = field.start();
    ASSERT_GT(world.state().bands.size(), 1);
    std::vector<int> heard(4);
    heard[side] = 127;
    EXPECT_EQ(sensed(world, 0, "hearing", 4), heard);
    EXPECT_THAT(sensed(world, 1, "hearing", 4), testing::Each(0));
  }
}

TEST(Call, IsPaidForAndHeardByOthersForOneTick) {
  Field field;
  field.beast(5.5, 5.5, 0);
  field.beast(3.5, 5.5, 0);
  World world = field.start();
  all_do(world, "call", {2});
  EXPECT_NEAR(store_of(world, 2), 59.98, 1e-6);
  EXPECT_THAT(sensed(world, 0, "calls", 4), ElementsAre(0, 0, 127, 0));
  EXPECT_THAT(sensed(world, 1, "calls", 4), testing::Each(0));
  world.step();
  EXPECT_THAT(sensed(world, 0, "calls", 4), testing::Each(0));
}

TEST(MateChoice, WeighsTasteCarnivoryAndHue) {
  const auto breeds = [](double taste, double carnivory, int hue, const char* alone = "0") {
    Field field({std::string("kinds.browser.breeds_alone=") + alone});
    field.beast(5.5, 5.5, 0, 0, [](Creature& rich) { rich.store = rich.capacity; });
    field.beast(8.5, 5.5, carnivory, 0, [&](Creature& mate) {
      mate.declared[field.state().schema.column("taste")] = nearest_whole(taste * kTraitParts);
      mate.hue = static_cast<std::uint8_t>(hue);
    });
    World world = field.start({.breed = 1});
    world.step();
    return world.state().creatures() == 3;
  };
  EXPECT_TRUE(breeds(0.91, 0, 0));
  EXPECT_FALSE(breeds(0.11, 0, 0));
  EXPECT_TRUE(breeds(0.05, 0.05, 250));
  EXPECT_FALSE(breeds(0.05, 0.05, 240));
  EXPECT_TRUE(breeds(0.5, 0, 0, "1"));
}

TEST(Flavour, DriftsInPlantsThatHaveOneAndGrazingCostsSeed) {
  const auto grass_after = [](const std::string& toml) {
    World world(busy_valley(toml));
    world.step(1500);
    return world.census().species[0];
  };
  const Population drifting =
      grass_after("species.grass = { flavour = 0.995, flavour_mutation = 0.02 }");
  EXPECT_NEAR(std::remainder(drifting.trait("flavour")->mean(), 1), 0, 0.02);
  EXPECT_GT(drifting.trait("flavour")->deviation(), 0.01);
  const Population plain = grass_after("");
  EXPECT_EQ(plain.trait("flavour"), nullptr);
  EXPECT_EQ(plain.vitals.births, drifting.vitals.births);
  const auto gain = [&](const std::string& herd) {
    return static_cast<double>(grass_after(herd + "plants.seed_by_mass = 1").vitals.births) /
           static_cast<double>(grass_after(herd).vitals.births);
  };
  EXPECT_LT(gain(""), 0.9 * gain("kinds.browser.bite = 0.001\n"));
}

}  // namespace
}  // namespace hollow::test
