#pragma once

// One plant on one cell, run on the valley's own budget, for checking by hand.

#include <cstdint>
#include <optional>
#include <vector>

#include "hollow/plants/budget.hpp"
#include "hollow/plants/form.hpp"

namespace hollow {

/// The crown share that each gram brings under the `runaway` fault, unless another is given.
inline constexpr double kRunawayShare = 0.05;

/// The most light, water, mass or thirst that a bench takes.
inline constexpr double kMostAmount = 1e6;

struct PlantBench {
  Offer offer;
  PlantRates rates;
  Form form;
  Energy mass = Energy::of(1);
  std::int64_t ticks = 100;
  std::int64_t every = 10;
  /// The plant has stalled once it grows or shrinks by fewer grams than this in a tick.
  double settle = 0.01;
  /// The `runaway` fault: the crown share is this times the mass, unbounded.
  std::optional<double> runaway;

  [[nodiscard]] double share_at(Energy grams) const {
    return runaway ? *runaway * grams.units() : rates.share;
  }
  [[nodiscard]] Budget budget_at(Energy grams) const {
    return budget_of(offer, {share_at(grams), rates.thirst, rates.upkeep}, grams);
  }
  /// Nothing if no mass is too much to keep.
  [[nodiscard]] std::optional<double> ceiling() const;
};

struct PlantTick {
  std::int64_t tick = 0;
  double share = 0;
  Budget budget;
  /// After the tick.
  Energy mass;
};

struct PlantRecord {
  /// Ticks 1 to 4, each multiple of `every`, and the last.
  std::vector<PlantTick> rows;
  /// Tick 0, and each tick after which the mass buys another generation than before.
  std::vector<PlantTick> forms;
  std::optional<PlantTick> stall;
  /// The first tick with a share above 1.
  std::optional<std::int64_t> share_passed;
};

/// Throws InputError if there would be too many rows, or the plant outgrows what a cell can hold.
PlantRecord run_bench(const PlantBench& bench);

}  // namespace hollow
