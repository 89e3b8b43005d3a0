#pragma once

#include <functional>

#include "hollow/lab/runs/run_folder.hpp"
#include "hollow/lab/runs/species_logs.hpp"
#include "hollow/lab/runs/table_log.hpp"

namespace hollow {

/// The tables of one run, which may already go further than its world. It writes nothing before
/// `flush` or `sync`.
class RunLogs {
 public:
  RunLogs(const Path& folder, const World& world, const Notify& notify);

  /// The furthest tick that the folder's tables, summary or checkpoints show.
  [[nodiscard]] std::int64_t reached() const { return reached_; }

  /// Runs the world to `reached`. Throws InputError if it does not give the census that the folder
  /// has. False if `watch` stopped it.
  bool catch_up(World& world, const std::function<bool(const World&)>& watch);

  /// Ticks until a row of any table is next due.
  [[nodiscard]] std::int64_t ticks_left(std::int64_t tick) const;
  [[nodiscard]] bool census_is_due(std::int64_t tick) const {
    return !census_.first_tick() || tick % schedule_.census_every == 0;
  }

  /// Ignores a tick that it has been given.
  void add_census(const Census& census, const Parameters& parameters);
  /// Adds the births, deaths and news since the last call.
  void add_lives(World& world);
  /// Those, and the paths if they are due.
  void add_creatures(World& world);

  /// Takes back the rows that show the state at the latest tick, which an event is about to change.
  /// Returns whether the census had one.
  bool retract(std::int64_t tick);

  void flush();
  void sync();

 private:
  [[nodiscard]] std::vector<TableLog*> tables();

  RunParameters schedule_;
  TableLog census_;
  TableLog lineages_;
  std::optional<TableLog> lives_;
  std::optional<TableLog> paths_;
  std::optional<SpeciesLogs> taxonomy_;
  /// The latest ticks that were given.
  std::int64_t census_tick_ = -1;
  std::int64_t paths_tick_ = -1;
  std::int64_t reached_;
};

}  // namespace hollow
