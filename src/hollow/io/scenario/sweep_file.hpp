#pragma once

// A sweep's file, as written. docs/sweeps.md describes it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollow/world/scenario/settings.hpp"

namespace hollow {

inline constexpr std::int64_t kMostRuns = 1'000'000;

/// One thing that a sweep varies.
struct Axis {
  /// They all take the same value.
  std::vector<std::string> keys;
  /// Every level, or the two ends of a sampled axis.
  std::vector<Value> values;
  bool sampled = false;
  /// "sweep.toml:7".
  std::string place;
};

struct SweepFile {
  /// A built-in name, or the path of a scenario, a snapshot or a run's folder.
  std::string scenario = "valley";
  std::optional<double> years;
  Count ticks;
  std::vector<std::int64_t> seeds;
  /// Points of the Latin hypercube over the sampled axes.
  int samples = 1;
  bool trial = false;
  /// Each has one value.
  std::vector<Axis> fixed;
  /// In the order of the file.
  std::vector<Axis> axes;
};

/// Throws InputError with the file, the line and the key.
SweepFile parse_sweep(std::string_view text, const std::string& origin);

}  // namespace hollow
