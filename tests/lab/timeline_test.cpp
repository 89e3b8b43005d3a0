#include "hollow/lab/replay/timeline.hpp"

#include "hollow/io/snapshot.hpp"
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

TEST(Timeline, ScoutsAnOpenedHistoryAndSaysIfItDoesNotRepeat) {
  const auto scouted = [](const std::shared_ptr<const Controller>& controller) {
    World world(busy_valley(), {.threads = 1});
    world.control("browser", controller);
    world.step(60);
    // As release 0.1 saved it, with no word of the steering.
    Scenario scenario = world.scenario();
    scenario.provenance = {.first_model = 2};
    Timeline timeline(World(scenario, world.state()), "unused", std::nullopt,
                      [](const std::string& /*message*/) {});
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
