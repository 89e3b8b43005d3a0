#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "hollow/world/scenario/settings.hpp"

namespace hollow {

enum class EventType : std::uint8_t { drought, fire, add, remove, set };
inline constexpr std::array<std::string_view, 5> kEventNames = {"drought", "fire", "add", "remove",
                                                                "set"};

enum class Author : std::uint8_t { scenario, hand };
inline constexpr std::array<std::string_view, 2> kAuthorNames = {"scenario", "hand"};

#define HOLLOW_EVENT_PARAMETERS(X) \
  X(EventType, type, EventType::drought, one_of(kEventNames), "", "What happens") \
  X(Count, tick, {}, between(0, kLongestRun), "ticks", "It happens once this tick is done") \
  X(double, year, 0, between(0, kMostYears), "years", \
    "It happens this long after the founding, in place of a tick") \
  X(Count, x, {}, between(0, kLongestSide), "cells", "The region's west edge; unless given, 0") \
  X(Count, y, {}, between(0, kLongestSide), "cells", "The region's north edge; unless given, 0") \
  X(Count, width, {}, between(1, kLongestSide), "cells", \
    "Unless given, 1 if x is given, or else the valley's") \
  X(Count, height, {}, between(1, kLongestSide), "cells", \
    "Unless given, 1 if y is given, or else the valley's") \
  X(double, severity, 0.7, between(0, 1), "", \
    "Drought: share of its usual moisture that the soil loses") \
  X(std::int64_t, lasts, 3600, between(1, kLongestRun), "ticks", "Drought: how long it lasts") \
  X(std::string, species, {}, any_text(), "", "Add, remove: which plants") \
  X(std::string, kind, {}, any_text(), "", "Add, remove: which creatures") \
  X(std::int64_t, count, 1, between(0, 1e8), "", "Add: how many") \
  X(std::string, genome, {}, any_text(), "", \
    "Add: the body and brain of each creature, as one of a kind's `genomes`") \
  X(double, share, 1, between(0, 1), "", "Remove: the chance that each one goes") \
  X(std::string, key, {}, any_text(), "", "Set: the parameter that takes `value`") \
  X(Author, by, Author::scenario, one_of(kAuthorNames), "", \
    "A change made by hand to a running valley is left out of a branch from before it")

/// Something done to a valley between two ticks.
struct Event {
  HOLLOW_PARAMETERS(HOLLOW_EVENT_PARAMETERS)
  std::optional<Value> value;

  [[nodiscard]] std::int64_t when(const Parameters& parameters) const {
    return tick.value_or(parameters.ticks_in(year));
  }
  /// Cut to the grid.
  [[nodiscard]] Region region(Extent extent) const;
  /// Whether an event of this type reads a key.
  [[nodiscard]] bool reads(std::string_view name) const;

  /// Throws InputError if the event could not happen. A `set` changes `parameters`.
  void rehearse(Parameters& parameters, Extent extent) const;
};

}  // namespace hollow
