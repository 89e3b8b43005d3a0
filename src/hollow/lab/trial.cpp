#include "hollow/lab/trial.hpp"

#include <algorithm>
#include <cmath>

namespace hollow {

Estimate estimate_of(std::span<const double> values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::ranges::fold_left(values, 0.0, std::plus{}) / count;
  if (values.size() < 2) return {mean, mean, mean};
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  // The series for the t quantile is within 1% from five degrees of freedom up.
  constexpr std::array kFewDegrees = {12.706, 4.303, 3.182, 2.776};
  const double degrees = count - 1;
  const double t = values.size() < 6 ? kFewDegrees[values.size() - 2]
                                     : 1.96 + 2.372 / degrees + 2.823 / (degrees * degrees);
  const double reach = t * std::sqrt(squares / degrees / count);
  return {mean, mean - reach, mean + reach};
}

std::vector<KindTrial> run_trial(const World& world, GardenPlan plan, int replicates) {
  std::vector<KindTrial> trials;
  for (const Kind& kind : world.parameters().kinds) trials.push_back({kind.name});
  for (std::size_t treatment = 0; treatment < kTreatmentNames.size(); ++treatment) {
    if (static_cast<Treatment>(treatment) == Treatment::visitors && plan.visitors == nullptr)
      continue;
    std::vector<std::vector<double>> pooled(trials.size());
    for (plan.replicate = 0; plan.replicate < replicates; ++plan.replicate) {
      const auto intakes = run_garden(world, static_cast<Treatment>(treatment), plan);
      for (std::size_t kind = 0; kind < trials.size(); ++kind)
        pooled[kind].insert(pooled[kind].end(), intakes[kind].begin(), intakes[kind].end());
    }
    for (std::size_t kind = 0; kind < trials.size(); ++kind) {
      if (pooled[kind].empty()) continue;
      trials[kind].sample = pooled[kind].size();
      trials[kind].intake[static_cast<Treatment>(treatment)] = estimate_of(pooled[kind]);
    }
  }
  std::erase_if(trials, [](const KindTrial& trial) { return trial.sample == 0; });
  return trials;
}

}  // namespace hollow
