#include "hollow/lab/replay/timeline.hpp"

#include "hollow/io/snapshot.hpp"
#include "hollow/lab/run.hpp"
#include "hollow/lab/runs/chronicle.hpp"
#include "support/program.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

using TimelineTest = InFolder;

TEST(Keyframes, ThinOutEvenlyToStayWithinTheirRoom) {
  World world(scenario_of("world = { width = 8, height = 8 }\nkinds.browser.founders = 0"));
  const std::size_t room = 5 * snapshot_of(world).size();
  Keyframes keyframes(world, room, 5000);
  while (world.tick() < 20'000) {
    world.step(100);
    keyframes.offer(world);
    ASSERT_LE(keyframes.bytes(), room);
  }
  for (std::int64_t tick = 0; tick < world.tick(); tick += 100)
    EXPECT_LT(tick - keyframes.before(tick), world.tick() / 3);
  World restored = keyframes.restore(world.tick() - 1, world);
  EXPECT_GT(restored.tick(), 0);
  restored.step(world.tick() - restored.tick());
  EXPECT_EQ(restored.digest(), world.digest());
}

TEST_F(TimelineTest, SamplesATableEvenlyAsItGrows) {
  std::string text = "tick,row\n";
  TableSample sample(path("a.csv"), 4);
  for (int tick = 0; tick < 11; ++tick) {
    text += std::to_string(tick) + ",a\n" + std::to_string(tick) + ",b\n";
    write("a.csv", text + "99,cut sho");
    EXPECT_THAT(sample.text(), testing::EndsWith(std::to_string(tick) + ",b\n"));
  }
  EXPECT_EQ(sample.text(), "tick,row\n0,a\n0,b\n4,a\n4,b\n8,a\n8,b\n10,a\n10,b\n");
}

TEST(Timeline, PlaysRewindsAndBranchesWhileRecordingNowhere) {
  Timeline timeline(World(busy_valley(), {.threads = 1}), std::make_unique<NullArchive>());
  const auto play_to = [&](std::int64_t tick) {
    while (timeline.now().tick() < tick) timeline.advance(tick - timeline.now().tick());
  };
  World plain(busy_valley());
  plain.step(40);

  play_to(100);
  timeline.secure();
  timeline.seek(40);
  play_to(40);
  EXPECT_EQ(timeline.now().digest(), plain.digest());
  EXPECT_EQ(timeline.last(), 100);

  const std::vector<Event> events = events_for(plain, std::array{Override{"climate.light", "3"}});
  timeline.intervene(events);
  EXPECT_EQ(timeline.last(), 40);
  play_to(70);
  plain.intervene(events);
  plain.step(30);
  EXPECT_EQ(timeline.complete(), plain.digest());

  EXPECT_EQ(timeline.location(), "");
  const std::string table = timeline.census_table();
  EXPECT_THAT(split(table, '\n'),
              testing::ElementsAre(testing::StartsWith("tick,"), testing::StartsWith("70,")));
  EXPECT_EQ(timeline.chronicle()["census"], table);
}

TEST(Timeline, ScoutsAnOpenedHistoryAndSaysIfItDoesNotRepeat) {
  const auto scouted = [](const std::shared_ptr<const Controller>& controller) {
    World world(busy_valley(), {.threads = 1});
    world.control("browser", controller);
    world.step(60);
    // As release 0.1 saved it, with no word of the steering.
    Scenario scenario = world.scenario();
    scenario.provenance = {.first_model = 2};
    Timeline timeline(World(scenario, world.state()), std::make_unique<NullArchive>());
    const std::string said = refusal_of([&] {
      while (timeline.scout()) {
      }
    });
    EXPECT_EQ(refusal_of([&] { timeline.seek(30); }), said);
    return said;
  };
  EXPECT_EQ(scouted(nullptr), "no error");
  EXPECT_THAT(scouted(std::make_shared<Puppet>(Action{})), HasSubstr("does not repeat it"));
}

}  // namespace
}  // namespace hollow::test
