// Each digest here is the one that its scenario gave when it was first released. Changing one
// changes users' histories.

#include <algorithm>
#include <random>
#include <set>
#include <utility>

#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/io/scenario_file.hpp"
#include "hollow/io/snapshot.hpp"
#include "support/program.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

constexpr int kGoldenTicks = 600;

struct Pinned {
  /// A file in tests/data/golden, but for "seasons".
  std::string name;
  std::string digest;

  friend std::ostream& operator<<(std::ostream& out, const Pinned& one) { return out << one.name; }
};

Scenario golden_scenario(const std::string& name) {
  return name == "seasons" ? busy_valley()
                           : load_scenario(source_path("tests/data/golden/" + name + ".toml"));
}

World golden_world(const Scenario& scenario, Compute compute = {}) {
  World world(scenario, compute);
  world.step(kGoldenTicks);
  return world;
}

class GoldenHistory : public testing::TestWithParam<Pinned> {
 protected:
  Scenario scenario = golden_scenario(GetParam().name);
};

INSTANTIATE_TEST_SUITE_P(Golden, GoldenHistory,
                         testing::Values(Pinned{"seasons", "84779cea3487cf4acd1386a8bb48eebe"},
                                         Pinned{"sex", "9aa6f0da90e6caeb2d0300c44ddb3006"},
                                         Pinned{"events", "3457382ec9f44113c487dc3be3490841"},
                                         Pinned{"rule", "55010d3a0db36f6a206ebdbe911c52d4"},
                                         Pinned{"map", "567fccc82ce31be26d19f64c3c25d7c7"},
                                         Pinned{"elevation", "9a35ce10c87fa1803f62dd0c6737560e"},
                                         Pinned{"web", "93b7258d2163c6cbd0f704c4434b8fe8"},
                                         Pinned{"stock", "49319925209b502a781c49d356cfbf86"}));

TEST_P(GoldenHistory, IsTheSameOnAnyThreadCount) {
  for (const int threads : {1, 2, 3, 8})
    EXPECT_EQ(golden_world(scenario, {.threads = threads}).digest(), GetParam().digest) << threads;
}

TEST_P(GoldenHistory, IsTheSameOnEveryInstructionSet) {
  for (const Simd& simd : Simd::available())
    EXPECT_EQ(golden_world(scenario, {.simd = simd}).digest(), GetParam().digest) << simd.name();
}

TEST_P(GoldenHistory, IsTheSameThroughSnapshotsAndOtherBands) {
  World world(scenario);
  std::set<int> heights;
  for (const int threads : {1, 8, 2, 1, 3}) {
    world = world_from(snapshot_of(world), {.threads = threads});
    heights.insert(world.state().bands.rows());
    world.step(kGoldenTicks / 5);
  }
  EXPECT_EQ(world.digest(), GetParam().digest);
  EXPECT_GT(heights.size(), 1);
}

TEST_P(GoldenHistory, IsTheSameFromTheScenarioThatItWrites) {
  const std::string survey = scenario.survey_file ? *scenario.survey_file : "";
  EXPECT_EQ(golden_world(scenario_of(scenario_text(scenario), survey)).digest(), GetParam().digest);
}

TEST_P(GoldenHistory, IsTheSameWithTheCreaturesStorageShuffled) {
  World world(scenario);
  std::mt19937 bits(world.state().creatures());
  while (world.tick() < kGoldenTicks) {
    State state = world.state();
    for (Herd& herd : state.herds) {
      std::vector<Creature> creatures;
      while (herd.size() > 0) creatures.push_back(herd.remove(0));
      std::ranges::shuffle(creatures, bits);
      for (const Creature& creature : creatures) herd.add(creature);
    }
    world = World(world.scenario(), std::move(state));
    world.step(25);
  }
  EXPECT_EQ(world.digest(), GetParam().digest);
}

TEST(Golden, SeasonsBringBirthsAndDeathsOfEachSort) {
  const World world = golden_world(busy_valley());
  const Accounts& accounts = world.state().accounts;
  for (const Cause cause : {Cause::hunger, Cause::fire, Cause::hunter})
    EXPECT_GT(accounts.kinds[0].deaths[std::to_underlying(cause)], 0);
  EXPECT_GT(accounts.species[0].deaths[std::to_underlying(Cause::age)], 0);
  EXPECT_GT(accounts.species[0].births, World(busy_valley()).state().accounts.species[0].births);
}

TEST(Golden, EachKindBreedsWithMatesAndUnderTheRule) {
  for (const char* name : {"sex", "rule"}) {
    const Scenario scenario = golden_scenario(name);
    const std::vector<VitalCounts> founders = World(scenario).state().accounts.kinds;
    const std::vector<VitalCounts> all = golden_world(scenario).state().accounts.kinds;
    for (std::size_t kind = 0; kind < all.size(); ++kind)
      EXPECT_GT(all[kind].births, founders[kind].births + 10) << name;
  }
}

TEST(Golden, EachEventLeavesItsMark) {
  const Scenario scenario = golden_scenario("events");
  const std::string digest = golden_world(scenario).digest();
  std::set<EventType> types;
  for (std::size_t place = 0; place < scenario.events.size(); ++place) {
    // Put off, and not taken out, since the others' dice go by their places.
    Scenario without = scenario;
    without.events[place].tick = 2 * kGoldenTicks;
    EXPECT_NE(golden_world(without).digest(), digest) << place;
    types.insert(scenario.events[place].type);
  }
  EXPECT_EQ(types.size(), kEventNames.size());
}

TEST(Golden, LongEachBuiltInScenarioKeepsItsHistory) {
  const std::map<std::string_view, std::pair<int, std::string_view>> pinned = {
      {"valley", {200, "b789a7ec68d9e49527efbc1d02efcfd7"}},
      {"origins", {1100, "f6eb040481a4d162d736a54faeedbf0a"}},
      {"terrarium", {200, "d98f43ca046d8a8f777c88241fec362f"}},
      {"meadow", {200, "99ee6e4359d12981f028168d31c47149"}},
      {"showcase", {200, "6b85ed5cdb31948dd15f82119cb96453"}},
      {"paddock", {200, "e067369f7792bbb649cb753b09626f57"}},
      {"continent", {20, "d0bd1496f0615072abc9bffd2fef41e2"}}};
  for (const BuiltIn& built_in : built_in_scenarios()) {
    const auto& [ticks, digest] = pinned.at(built_in.name);
    World world(load_scenario(std::string(built_in.name)));
    world.step(ticks);
    EXPECT_EQ(world.digest(), digest) << built_in.name;
  }
}

TEST(Golden, LongTenYearsOfTheValley) {
  World world(load_scenario("valley"));
  world.step(world.parameters().last_tick());
  EXPECT_EQ(world.digest(), "420353d70655b54d4570854f798d3c58");
}

}  // namespace
}  // namespace hollow::test
