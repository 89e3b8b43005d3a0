#pragma once

#include <optional>

#include "hollow/lab/run_folder.hpp"
#include "hollow/lab/table_log.hpp"

namespace hollow {

/// The tables of one run. On opening, each drops the rows that an unbroken run would not yet have
/// written at the world's tick.
class RunLogs {
 public:
  RunLogs(const RunFolder& folder, const World& world, const Notify& notify);

  /// Ticks until a row of any table is next due.
  [[nodiscard]] std::int64_t ticks_left(std::int64_t tick) const;
  [[nodiscard]] bool census_is_due(std::int64_t tick) const {
    return !census_tick_ || tick % schedule_.census_every == 0;
  }

  /// Ignores a tick that it already has.
  void add_census(const Census& census, const Parameters& parameters);
  /// Adds the births and deaths since the last call, and the paths if they are due.
  void add_creatures(World& world);

  void flush();
  void sync();

 private:
  Schedule schedule_;
  TableLog census_;
  TableLog lineages_;
  std::optional<std::int64_t> census_tick_;
  std::optional<TableLog> lives_;
  std::optional<TableLog> paths_;
};

}  // namespace hollow
