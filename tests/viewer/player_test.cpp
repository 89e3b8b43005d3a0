// The player and the viewer as a browser would run them: on one thread, with no folder.

#include "viewer/player.hpp"

#include "support/valleys.hpp"
#include "viewer/viewer.hpp"

namespace hollow::test {
namespace {

using viewer::kFullSpeed;
using viewer::kLongestNap;

viewer::Player player_of(Scenario scenario, double speed, std::string& told) {
  return {std::make_unique<Timeline>(World(std::move(scenario), {.threads = 1}),
                                     std::make_unique<NullArchive>()),
          speed, [&told](const std::string& message) { told += message; }};
}

TEST(Player, RunsOnlyWhenPumpedAndSaysHowLongToWait) {
  std::string told;
  viewer::Player player = player_of(busy_valley(), 0, told);
  EXPECT_EQ(player.pump(), kLongestNap);
  EXPECT_EQ(player.timeline().last(), 0);

  player.set_speed(1e-3);
  EXPECT_EQ(player.pump(), 0);
  EXPECT_EQ(player.pump(), kLongestNap);
  EXPECT_EQ(player.timeline().last(), 1);

  player.set_speed(kFullSpeed);
  EXPECT_EQ(player.pump(), 0);
  EXPECT_GT(player.timeline().last(), 20);

  player.set_speed(0);
  player.timeline().seek(20);
  while (player.pump() == 0) {
  }
  EXPECT_EQ(player.timeline().now().tick(), 20);
  EXPECT_EQ(told, "");
}

TEST(Player, PausesAndTellsWhenAnAuditFails) {
  std::string told;
  Scenario scenario = busy_valley();
  scenario.parameters.world.fault = Fault::greedy;
  viewer::Player player = player_of(scenario, kFullSpeed, told);
  for (int pump = 0; pump < 500 && player.speed() > 0; ++pump) player.pump();
  EXPECT_EQ(player.speed(), 0);
  EXPECT_THAT(told, testing::StartsWith("the audit failed: "));
  EXPECT_EQ(player.trouble(), told);
}

TEST(Viewer, FoundsAndStepsAValleyThatIsRecordedNowhere) {
  std::string founded;
  const auto archive_for = [&](const std::string& name, const Scenario& /*scenario*/) {
    founded = name;
    return std::make_unique<NullArchive>();
  };
  viewer::Viewer viewer(World(busy_valley()), "busy", std::make_unique<NullArchive>(), archive_for,
                        0, {.threads = 1}, [](const std::string& /*message*/) {});
  viewer.answer({true, "/api/found", {{"scenario", "terrarium"}, {"seed", 3}}});
  viewer.answer({true, "/api/step", {}});
  EXPECT_EQ(founded, "terrarium");
  EXPECT_THAT(viewer.answer({true, "/api/keep", {}}).body,
              testing::HasSubstr(R"("folder":"","tick":1,)"));
}

}  // namespace
}  // namespace hollow::test
