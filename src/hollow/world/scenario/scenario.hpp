#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hollow/world/scenario/event.hpp"

namespace hollow {

/// Land that a user brought: a map, or else a relief.
struct Survey {
  Grid<Terrain> map;
  /// Where the map draws a plant.
  Mask plants;
  Relief relief;
};

/// What a world's past holds beyond its scenario.
struct Provenance {
  /// A program chose some creature's action, or the land is now read otherwise.
  bool diverged = false;
  /// The model under which it was founded.
  int first_model = kModelVersion;

  /// Whether the scenario leads to the same state. Under an older model, only a run can tell.
  [[nodiscard]] std::optional<bool> repeats() const {
    return diverged || first_model == kModelVersion ? std::optional(!diverged) : std::nullopt;
  }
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

  /// It goes with a state, and founding the scenario again clears it.
  Provenance provenance;
  /// The kinds whose genomes were just read from a `stock`.
  std::vector<std::string> stocked;
  /// For the user: the settings in its file that cannot act.
  std::vector<std::string> notices;

  /// Forgets the last events, as far as they were made by hand after `tick`.
  void forget_changes_after(std::int64_t tick);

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
