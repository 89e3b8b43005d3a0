#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hollow/world/event.hpp"

namespace hollow {

/// Land that a user brought: a map, or else a relief.
struct Survey {
  Grid<Terrain> map;
  /// Where the map draws a plant.
  Mask plants;
  Relief relief;
};

/// Everything that decides a history.
struct Scenario {
  /// As founded; events may change them later.
  Parameters parameters;
  /// Those of one tick happen in the order listed.
  std::vector<Event> events;
  /// What `world.map` or `world.elevation` names, as read and as it was on disk.
  std::shared_ptr<const Survey> survey;
  std::shared_ptr<const std::string> survey_file;

  [[nodiscard]] Extent extent() const;

  /// The places of the events in the order in which they happen.
  [[nodiscard]] std::vector<int> timetable() const;

  /// The parameters once the events up to and including `tick` have happened.
  [[nodiscard]] Parameters parameters_at(std::int64_t tick) const;
  /// `current` once the events at some places have happened. Throws InputError if one cannot.
  [[nodiscard]] Parameters rehearsed(Parameters current, std::span<const int> order) const;

  /// Throws InputError if the scenario is beyond a limit or its parts do not fit together.
  void check() const;
};

/// Throws InputError if a grid of this size is beyond the limits. `what` starts the message.
Extent checked_extent(std::int64_t width, std::int64_t height, std::string_view what);

}  // namespace hollow
