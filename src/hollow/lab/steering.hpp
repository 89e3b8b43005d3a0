#pragma once

// Driving chosen creatures from outside, a tick at a time, while the rest live by their own brains.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "hollow/world/world.hpp"

namespace hollow {

/// The places of living ids in the world's observation. Throws InputError for any other.
std::vector<int> places_of(World& world, std::span<const std::int64_t> ids);

/// Writes one row of each array for each of those places: the usual columns, and then the valley's
/// declared ones.
void copy_observed(World& world, std::span<const int> places, std::int64_t* ids,
                   std::int16_t* senses, std::int16_t* actions);

/// What a tick did to one creature.
struct Return {
  /// The change in its store. The dead have none.
  double reward;
  bool alive;
};

/// Runs one tick, with its audit if one is due, in which each id does its action. Throws
/// InputError, having changed nothing, if one is not alive or comes twice. `declared` has a row of
/// the valley's declared actions for each id, or is empty to leave them to their controllers.
std::vector<Return> steer(World& world, std::span<const std::int64_t> ids,
                          std::span<const Action> actions,
                          const std::function<void(const Census&)>& counted = {},
                          std::span<const std::int16_t> declared = {});

struct Orders {
  std::vector<Action> actions;
  std::vector<std::int16_t> declared;
};

/// From rows of turn in degrees, thrust up to kFull, bite, breed and any further `columns`. Throws
/// InputError unless all are finite.
Orders orders_of(std::span<const double> numbers, std::size_t columns = kActionColumns);

// For learners: senses between 0 and 1, and actions between -1 and 1. docs/python.md has the
// layout.
inline constexpr int kFeatures = 4 * kRays + 18;
void write_features(const Senses& senses, std::span<float, kFeatures> features);
/// With three controls, the creature never breeds.
Action action_of_controls(std::span<const double> controls, const Kind& kind);

}  // namespace hollow
