#pragma once

#include <optional>

#include "hollow/core/numbers/amount.hpp"

namespace hollow {

/// What a cell offers for one tick.
struct Offer {
  Energy light = Energy::of(12);
  Water water = Water::of(2.5);
};

struct PlantRates {
  double share = 0.25;
  double thirst = 0.6;
  /// From 0 to 1.
  double upkeep = 0.02;
};

/// One tick of one plant.
struct Budget {
  Energy caught;
  Water drawn;
  Energy paid;

  /// Negative when the plant is too big for its income.
  [[nodiscard]] Energy grown() const { return caught - paid; }
};

/// What a plant of `mass` would earn and pay where minerals do not limit it. It runs the code that
/// the valley runs, and changes nothing.
Budget budget_of(const Offer& offer, const PlantRates& rates, Energy mass);

/// The mass in grams that the plant heads for. With no upkeep there is none.
std::optional<double> ceiling_of(const Offer& offer, const PlantRates& rates);

}  // namespace hollow
