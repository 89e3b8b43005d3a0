#include "hollow/lab/trial.hpp"

#include <algorithm>
#include <utility>

namespace hollow {

std::vector<KindTrial> run_trial(const World& world, GardenPlan plan, int replicates) {
  std::vector<KindTrial> trials;
  for (int row = 0; const Kind& kind : world.parameters().kinds) {
    trials.push_back({kind.name, world.outside_controller(row++)
                                     ? "outside"
                                     : kDriverNames[std::to_underlying(kind.controller)]});
  }
  for (std::size_t treatment = 0; treatment < kTreatmentNames.size(); ++treatment) {
    if (static_cast<Treatment>(treatment) == Treatment::visitors && plan.visitors == nullptr)
      continue;
    std::vector<std::vector<double>> pooled(trials.size());
    for (plan.replicate = 0; plan.replicate < replicates; ++plan.replicate) {
      const auto intakes = run_garden(world, static_cast<Treatment>(treatment), plan);
      if (std::ranges::all_of(intakes, std::ranges::empty)) break;
      for (std::size_t kind = 0; kind < trials.size(); ++kind)
        pooled[kind].append_range(intakes[kind]);
    }
    for (std::size_t kind = 0; kind < trials.size(); ++kind) {
      if (pooled[kind].empty()) continue;
      trials[kind].sample = pooled[kind].size();
      trials[kind].intake[static_cast<Treatment>(treatment)] = skewed_estimate(pooled[kind]);
    }
  }
  std::erase_if(trials, [](const KindTrial& trial) { return trial.sample == 0; });
  return trials;
}

}  // namespace hollow
