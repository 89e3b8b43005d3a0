#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "hollow/lab/replay/archive.hpp"
#include "hollow/lab/replay/inquest.hpp"

namespace hollow {

/// One history that can be played, rewound and branched. Whatever is new in it goes to its archive.
class Timeline {
 public:
  Timeline(World world, std::unique_ptr<Archive> archive);

  /// The world at the tick on show.
  World& now() { return past_ ? *past_ : *tip_; }
  /// The world at `last`.
  [[nodiscard]] const World& latest() const { return *tip_; }
  /// The latest tick that the history has reached.
  [[nodiscard]] std::int64_t last() const { return tip_->tick(); }
  /// Where `advance` is bound, while a seek has not arrived.
  [[nodiscard]] std::optional<std::int64_t> target() const { return target_; }
  /// Where a user finds this history; empty while that is nowhere.
  [[nodiscard]] std::string location() const { return archive_->location(); }
  /// What the charts are drawn from: the latest census alone, if none is recorded.
  Json chronicle();
  /// The census.csv of a run that ended at the tick on show.
  std::string census_table();

  /// The world on show, without the changes that were made later.
  [[nodiscard]] World as_shown();

  /// Throws InputError while a seek has not arrived, when no tick is on show.
  void check_arrived() const;

  /// Runs at least one tick and at most `ticks`, and returns soon. Throws AuditError, then and
  /// whenever asked to go further, if a book fails to close.
  void advance(std::int64_t ticks);
  /// Starts for a tick between 0 and `last`. Throws InputError if the scenario does not lead there.
  void seek(std::int64_t tick);
  /// Replays a little of a history that was opened, to make rewinding quick. False if none is left.
  bool scout();

  /// How a creature that is dead at the tick on show died, if that is known. If it has yet to be
  /// looked for, `inquire` starts on it.
  std::optional<LifeEvent> death_of(std::int64_t id);
  [[nodiscard]] bool is_inquiring() const { return inquest_.has_value(); }
  /// Replays a little, if a death is being looked for.
  void inquire();

  /// Leaves the later history in the archive, and starts a new one from the tick on show.
  void branch();
  /// Makes events happen at the tick on show, on a branch if that is in the past. Throws
  /// InputError, having changed nothing, if they cannot happen.
  void intervene(std::span<const Event> events);
  /// Saves a checkpoint of `last`, if it is new. For when the history rests.
  void secure();

  /// Completes the record as a finished run that ends at `last`, if it has anything new. The
  /// history can still go on.
  void keep();

  /// Makes sure that the record is a finished run that ends at `last`, and returns the digest
  /// there. Throws AuditError if a book has failed to close.
  std::string complete();

 private:
  [[nodiscard]] Scenario scenario_until(std::int64_t tick) const;
  /// For when the history changes from `tick` on.
  void forget_from(std::int64_t tick);

  std::unique_ptr<World> tip_;
  std::optional<World> past_;
  std::optional<std::int64_t> target_;
  Keyframes keyframes_;
  std::optional<Inquest> inquest_;
  /// By id, for each that has been looked for.
  std::map<std::int64_t, std::optional<LifeEvent>> deaths_;
  std::optional<World> scout_;
  /// The tick and digest at which the history was opened, until the scout has got there.
  std::int64_t unscouted_;
  std::string opened_digest_;
  Scenario opened_scenario_;
  /// The scenario does not lead to any tick before this.
  std::int64_t earliest_;
  std::int64_t secured_;
  std::optional<std::string> audit_failure_;
  /// After `tip_`, to which it may refer.
  std::unique_ptr<Archive> archive_;
};

}  // namespace hollow
