#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "hollow/lab/estimate.hpp"
#include "hollow/world/garden.hpp"

namespace hollow {

struct KindTrial {
  std::string name;

  /// What drives the `evolved` treatment: "brain", "rule" or "outside".
  std::string_view controller;
  /// Different creatures, over all the replicates.
  std::size_t sample = 0;
  /// Grams a creature-tick, for each treatment that was tried.
  std::map<Treatment, Estimate> intake;
};

/// Runs the garden for each treatment and replicate. Kinds with nobody alive are left out.
std::vector<KindTrial> run_trial(const World& world, GardenPlan plan = {}, int replicates = 2);

}  // namespace hollow
