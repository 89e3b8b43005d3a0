// Whether a trial's 95% intervals hold the true mean 95 times in 100.

#include <algorithm>
#include <format>
#include <print>

#include "evidence.hpp"
#include "hollow/lab/trial.hpp"

namespace hollow::evidence {
namespace {

constexpr int kTrials = 400;

bool report_coverage(const std::vector<std::vector<KindTrial>>& trials, std::size_t kind,
                     Treatment treatment) {
  // The mean of all the trials is twenty times as exact as one.
  double truth = 0;
  for (const auto& trial : trials) truth += trial[kind].intake.at(treatment).mean / kTrials;
  const auto held = std::ranges::count_if(trials, [&](const auto& trial) {
    const Estimate& estimate = trial[kind].intake.at(treatment);
    return estimate.low <= truth && truth <= estimate.high;
  });
  const KindTrial& first = trials.front()[kind];
  const double share = 100.0 * static_cast<double>(held) / kTrials;
  // Three standard errors either side of 95%.
  return report(
      std::format("{}, {}, in samples of {}", first.name, name_of(treatment), first.sample),
      "91.7% to 98.3%", std::format("{:.1f}%", share), share >= 91.7 && share <= 98.3);
}

}  // namespace

bool measure_intervals() {
  World world = founded("showcase", {"world.seed=102", "world.width=128", "world.height=128"});
  world.step(3600);
  std::vector<std::vector<KindTrial>> trials(kTrials);
  each_job(kTrials, [&](int lottery) {
    trials[lottery] = run_trial(world, {.lottery = lottery}, 2, {.living = false});
  });

  std::println(
      "\n| intervals that hold the true mean | target | measured | met |\n|---|---|---|---|");
  bool met = true;
  for (std::size_t kind = 0; kind < trials.front().size(); ++kind) {
    for (const auto& [treatment, unused] : trials.front()[kind].intake)
      met = report_coverage(trials, kind, treatment) && met;
  }
  return met;
}

}  // namespace hollow::evidence
