#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hollow/lab/steering.hpp"

namespace hollow {

/// Many small valleys, each with one founder that a learner drives, stepped across threads.
class Arena {
 public:
  static constexpr int kControls = 3;

  /// Where a step writes, with a row for each valley.
  struct Step {
    std::span<float> features;
    std::span<double> rewards;
    std::span<bool> terminated;
    std::span<bool> truncated;
  };

  /// The learner's kind is the scenario's first with `diet`. An episode is cut off after
  /// `most_ticks`. With 0 threads, it takes the cores that there are.
  Arena(Scenario scenario, Diet diet, int valleys, std::int64_t most_ticks, int threads = 0);

  [[nodiscard]] int size() const { return static_cast<int>(pens_.size()); }
  /// Throws InputError if that valley has had no reset.
  [[nodiscard]] const World& world(int valley) const;

  /// Founds again each valley that is given a seed, and writes the features of all.
  void reset(std::span<const std::optional<std::int64_t>> seeds, std::span<float> features);
  /// Takes kControls numbers for each valley. One whose episode ended on the step before ignores
  /// them, and is founded again with a seed drawn from its last. Throws InputError, having changed
  /// nothing, if a number is not finite.
  void step(std::span<const double> controls, const Step& step);

 private:
  struct Pen {
    std::optional<World> world;
    std::int64_t learner = 0;
    bool ended = false;
  };

  void found(Pen& pen, std::int64_t seed) const;
  static void look(Pen& pen, std::span<float> features, int valley);

  Scenario scenario_;
  int kind_;
  std::int64_t most_ticks_;
  std::vector<Pen> pens_;
  Workers workers_;
};

/// The first row with a diet. Throws InputError if there is none.
int kind_with(const Parameters& parameters, Diet diet);

}  // namespace hollow
