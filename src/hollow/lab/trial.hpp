#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "hollow/world/garden.hpp"

namespace hollow {

/// A mean with its 95% confidence interval.
struct Estimate {
  double mean = 0;
  double low = 0;
  double high = 0;
};

/// By Student's t. One value has no interval but itself.
Estimate estimate_of(std::span<const double> values);

struct KindTrial {
  std::string name;

  /// Over all the replicates.
  std::size_t sample = 0;
  /// Grams a creature-tick, for each treatment that was tried.
  std::map<Treatment, Estimate> intake;
};

/// Runs the garden for each treatment and replicate. Kinds with nobody alive are left out.
std::vector<KindTrial> run_trial(const World& world, GardenPlan plan = {}, int replicates = 2);

}  // namespace hollow
