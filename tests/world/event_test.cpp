#include "support/valleys.hpp"

namespace hollow::test {
namespace {

using testing::HasSubstr;

World at_tick(int tick, const std::string& events) {
  World world(busy_valley("events = [" + events + "]"));
  world.step(tick);
  EXPECT_NO_THROW(world.census().audit());
  return world;
}

TEST(Event, HappensOnceItsTickIsDone) {
  const std::string add =
      R"({ type = "add", year = 0.05, kind = "hunter", count = 9, x = 20, y = 12, width = 9, height = 4 })";
  EXPECT_EQ(at_tick(19, add).digest(), at_tick(19, "").digest());
  const World world = at_tick(20, add);
  EXPECT_EQ(world.state().creatures(), at_tick(20, "").state().creatures() + 9);
  EXPECT_EQ(units_of(world.state().accounts.ledger[flow::kEnergyAdded]), 9 * 460);
  const Creature last = creature_in(world, world.state().next_id - 1).value_or(Creature{});
  EXPECT_TRUE((Region{20, 12, 29, 16}.contains(cell_of(last.x), cell_of(last.y))));
}

TEST(Event, RemovesCreaturesAndPlantsWithTheirSeeds) {
  const World world = at_tick(
      400,
      R"({ type = "remove", tick = 130, kind = "hunter" }, { type = "remove", tick = 130, species = "grass" })");
  const Census census = world.census();
  EXPECT_EQ(census.kinds[1].extinct_at(), 130);
  EXPECT_EQ(census.species[0].extinct_at(), 130);
  EXPECT_EQ(census.species[0].vitals.latest_cause(), Cause::removed);
  EXPECT_GT(world.state().accounts.ledger[flow::kMineralsRemoved], 0);
}

TEST(Event, RemovesAShareWithinARegion) {
  const auto grass = [](const std::string& events) {
    return static_cast<double>(at_tick(0, events).census().species[0].living);
  };
  EXPECT_NEAR(grass(R"({ type = "remove", tick = 0, species = "grass", share = 0.5 })") / grass(""),
              0.5, 0.1);
  EXPECT_EQ(grass(R"({ type = "remove", tick = 0, species = "grass", x = 0, width = 1 })"),
            grass(""));
}

TEST(Event, AddsPlants) {
  EXPECT_EQ(at_tick(5, R"({ type = "add", tick = 5, species = "tree", count = 30 })")
                .census()
                .species[3]
                .living,
            at_tick(5, "").census().species[3].living + 30);
}

TEST(Event, ADroughtDriesItsRegionWhileItLasts) {
  const std::string drought =
      R"({ type = "drought", tick = 10, lasts = 100, severity = 0.9, x = 0, width = 30 })";
  const auto west = [](const World& world) {
    double sum = 0;
    Region{0, 0, 30, 45}.each(
        [&](int x, int y) { sum += world.state().ground.moisture(x, y).units(); });
    return sum;
  };
  EXPECT_LT(west(at_tick(100, drought)), 0.15 * west(at_tick(100, "")));
  EXPECT_GT(west(at_tick(400, drought)), 0.9 * west(at_tick(400, "")));
  EXPECT_GT(at_tick(100, drought).state().accounts.ledger[flow::kDrought], 0);
}

TEST(Event, ChangesAParameterFromThenOn) {
  const std::string dark = R"({ type = "set", tick = 30, key = "climate.light", value = 0 })";
  EXPECT_TRUE(at_tick(90, dark).state().accounts.ledger[flow::kLight] ==
              at_tick(30, "").state().accounts.ledger[flow::kLight]);
  EXPECT_EQ(at_tick(90, dark).parameters().climate.light, 0);
}

TEST(Event, AnInterventionIsRecordedSoThatTheScenarioRepeatsIt) {
  World world = at_tick(
      40,
      R"({ type = "drought", tick = 40, lasts = 50 }, { type = "fire", tick = 70, x = 30, y = 9 })");
  world.intervene(std::array{Event{.type = EventType::add, .kind = "browser", .count = 5}});
  world = World(world.scenario(), world.state());
  world.step(100);
  World again(world.scenario());
  again.step(140);
  EXPECT_EQ(again.digest(), world.digest());
}

TEST(Event, ARefusedInterventionChangesNothing) {
  World world = at_tick(3, "");
  const std::array events = {Event{.type = EventType::fire},
                             Event{.type = EventType::add, .kind = "unicorn"}};
  EXPECT_THAT(refusal_of([&] { world.intervene(events); }), HasSubstr("no kind \"unicorn\""));
  EXPECT_EQ(world.digest(), at_tick(3, "").digest());
  EXPECT_TRUE(world.scenario().events.empty());
}

TEST(Event, IsCheckedBeforeTheRun) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"tick = 1", "needs a type"},
      {"type = 'fire'", "either a tick or a year"},
      {"type = 'fire'\ntick = 1\nyear = 1", "either a tick or a year"},
      {"type = 'flood'\ntick = 1", "test.toml:3: events.type is \"flood\""},
      {"type = 'fire'\ntick = 1\ncount = 3", "test.toml:5: events.count means nothing"},
      {"type = 'add'\ntick = 1\ncuont = 3", "nearest valid key is events.count"},
      {"type = 'fire'\ntick = 1\nx = 256", "test.toml:2: event 1: the region starts at 256,0"},
      {"type = 'add'\ntick = 1", "either a species or a kind"},
      {"type = 'set'\ntick = 1\nkey = 'world.width'\nvalue = 9", "cannot change"},
      {"type = 'set'\ntick = 1\nkey = 'soil.rot'\nvalue = 9", "soil.rot is 9"},
      {"type = 'set'\ntick = 1\nkey = 'species.moss.wettest'\nvalue = 0", "is above"},
  };
  for (const auto& [event, message] : cases) {
    EXPECT_THAT(refusal_of([&] { scenario_of("\n[[events]]\n" + event); }), HasSubstr(message));
  }
}

}  // namespace
}  // namespace hollow::test
