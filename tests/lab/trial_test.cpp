#include "hollow/lab/trial.hpp"

#include "support/valleys.hpp"

namespace hollow::test {
namespace {

TEST(Estimate, IsStudentsInterval) {
  EXPECT_NEAR(estimate_of(std::array{1.0, 2.0, 3.0}).high, 2 + 4.3026527297 / std::sqrt(3), 1e-9);
  const Estimate more =
      estimate_of(std::array{0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0});
  EXPECT_NEAR(more.low, 5 - 2.2281388520, 1e-9);
  EXPECT_FALSE(estimate_of(std::array{6.3}).has_interval());
  EXPECT_FALSE(estimate_of(std::array{0.0, 0.0, 0.0}).has_interval());
}

TEST(Estimate, OfSkewedValuesHoldsTheirMeanAbout95TimesIn100) {
  constexpr int kDraws = 4000;
  int held = 0;
  for (int draw = 0; draw < kDraws; ++draw) {
    Rolls rolls(Dice(1, 0), Stream::garden, draw);
    std::array<double, 20> values{};
    std::ranges::generate(values, [&] { return -std::log(rolls.unit()); });
    const Estimate estimate = skewed_estimate(values);
    held += static_cast<int>(estimate.low <= 1 && 1 <= estimate.high);
  }
  EXPECT_NEAR(static_cast<double>(held) / kDraws, 0.95, 0.015);
}

TEST(Trial, TriesTheControllerThatDrivesAKind) {
  World world(small_valley("kinds.hunter.controller = 'rule'"), {.threads = 1});
  world.step(150);
  world.control("browser", std::make_shared<Puppet>(Action{}));
  const std::vector<KindTrial> trials = run_trial(world, {.ticks = 200}, 1);
  EXPECT_EQ(trials[0].controller, "outside");
  EXPECT_EQ(trials[0].intake.at(Treatment::evolved).mean, 0);
  EXPECT_EQ(trials[0].intake.at(Treatment::blinded).mean, 0);
  EXPECT_GT(trials[0].intake.at(Treatment::rule).mean, 0);
  EXPECT_EQ(trials[1].controller, "rule");

  const World ruled(small_valley("kinds.browser.controller = 'rule'\nkinds.hunter.founders = 0"));
  const KindTrial own = run_trial(ruled, {.ticks = 50, .visitors = &ruled}, 1).front();
  EXPECT_EQ(own.intake.at(Treatment::evolved).mean, own.intake.at(Treatment::rule).mean);
  EXPECT_FALSE(own.intake.contains(Treatment::visitors));
}

TEST(Trial, LongIntervalsHoldTheTrueMeanAbout95TimesIn100) {
  World world(small_valley("kinds.hunter.founders = 0"), {.threads = 1});
  world.step(300);
  std::vector<Estimate> estimates;
  double truth = 0;
  constexpr int kDraws = 200;
  for (int lottery = 0; lottery < kDraws; ++lottery) {
    estimates.push_back(run_trial(world, {.ticks = 100, .lottery = lottery}, 2, {.living = false})
                            .front()
                            .intake.at(Treatment::evolved));
    truth += estimates.back().mean / kDraws;
  }
  const auto held = std::ranges::count_if(
      estimates, [&](const Estimate& one) { return one.low <= truth && truth <= one.high; });
  EXPECT_NEAR(static_cast<double>(held) / kDraws, 0.95, 0.045);
}

}  // namespace
}  // namespace hollow::test
