#pragma once

#include "hollow/core/parameter.hpp"
#include "hollow/ground/climate.hpp"
#include "hollow/ground/ground.hpp"
#include "hollow/platform/simd.hpp"

namespace hollow {

/// The soil is slow, so it takes one step for this many ticks.
inline constexpr int kSoilPeriod = 16;

// The ranges keep one step from taking more than a cell holds: each rate is at most 1/16, and
// `spread` and `downhill` together send at most a quarter of a cell's water across each edge.
#define HOLLOW_SOIL_PARAMETERS(X) \
  X(double, capacity, 1000, between(1, 1e5), "water", \
    "Most moisture that a cell holds; wetness is the share of it") \
  X(double, offer, 2.5, between(0, 1000), "water a tick", \
    "What a full cell can give up to its plant") \
  X(double, seepage, 0.015, between(0, 0.06), "a tick", \
    "Share of the gap to the water table that seeps in") \
  X(double, evaporation, 0.001, between(0, 0.03), "a tick", \
    "Share of the moisture that evaporates; more in summer") \
  X(double, spread, 0.004, between(0, 0.0075), "a tick", \
    "Share of a difference in moisture that crosses an edge") \
  X(double, downhill, 0.004, between(0, 0.0075), "a tick", \
    "Share of the moisture that runs down the steepest edge") \
  X(double, minerals, 8, between(0, 1e4), "minerals", \
    "Free minerals that weathering keeps a dry cell at") \
  X(double, leaching, 5e-5, between(0, 0.03), "a tick", \
    "Share of free minerals washed from a dry cell; half as much again when full") \
  X(double, rot, 0.0008, between(0, 0.06), "a tick", \
    "Share of the litter that rots in a full cell; a quarter as much when dry")

struct Soil {
  HOLLOW_PARAMETERS(HOLLOW_SOIL_PARAMETERS)

  /// The share of a cell's moisture that it can give up in a tick.
  [[nodiscard]] double offered_share() const { return std::min(1.0, offer / capacity); }
  /// 0 for a dry cell, 1 for a full one.
  [[nodiscard]] double wetness(Water moisture) const { return moisture.units() / capacity; }
};

/// The rates of one step of the soil. Amounts are in quanta.
struct SoilStep {
  SoilStep(const Soil& soil, const Weather& weather);

  double capacity;
  double rain;
  /// The moisture that seepage works toward, for each point of a cell's water table.
  double table;
  double seepage;
  double evaporation;
  double spread;
  /// For each point of fall.
  double downhill;
  double weathering;
  double leaching;
  double rot;
};

/// Fills the soil with the moisture and minerals at which it would settle.
void found_soil(const Soil& soil, const Weather& weather, Ground& ground);

/// One step of one band. Neighbours still read `ground.moisture`, so the new moisture goes into
/// `next_moisture`; swap the two when every band is done.
void step_soil(Simd simd, const SoilStep& step, const Band& band, Ground& ground,
               Grid<Water>& next_moisture, Ledger& ledger);

}  // namespace hollow
