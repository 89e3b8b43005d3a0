#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "hollow/lab/audited.hpp"
#include "hollow/lab/run_logs.hpp"
#include "hollow/lab/summary.hpp"

namespace hollow {

/// When to save a checkpoint. It waits 60 times as long as the last one took, and longer as the run
/// goes on, so that a night's run does not wear the disk.
class CheckpointTimer {
 public:
  explicit CheckpointTimer(const World& world)
      : every_(world.parameters().run.checkpoint_every),
        cost_(4e-7 * world.state().extent().cells()) {}

  [[nodiscard]] std::int64_t ticks_left(std::int64_t tick) const {
    const std::int64_t every = every_.value_or(0);
    return every > 0 ? every - tick % every : std::numeric_limits<std::int64_t>::max();
  }
  [[nodiscard]] bool due(std::int64_t tick, double now) const {
    if (every_) return ticks_left(tick) == *every_;
    return now - last_ >= std::max({1.0, 60 * cost_, std::min(last_ / 10, 300.0)});
  }
  void saved(double began, double now) {
    cost_ = now - began;
    last_ = now;
  }

 private:
  Count every_;
  double cost_;
  double last_ = 0;
};

/// Steps a world, auditing it and keeping its tables and checkpoints in a folder. Every method
/// throws AuditError if a book fails to close.
class Recorder {
 public:
  /// Writes nothing yet. `watch` was started with the work that the summary is to time.
  Recorder(World& world, RunFolder& folder, const Notify& notify, const Stopwatch& watch = {});

  /// Enters the tick at which the world stands.
  void begin();
  /// Runs at least one tick and at most `ticks`, and returns soon.
  void advance(std::int64_t ticks);
  /// Brings the folder up to date after an intervention.
  void amend();
  /// Lets readers see the tables so far.
  void flush() { log_.flush(); }

  /// Saves a checkpoint, and returns the summary so far.
  Json stop();
  /// Writes the results, and returns the summary.
  Json finish();

 private:
  /// A run with a fault is audited every tick, to show the very tick on which a book breaks.
  [[nodiscard]] bool faulty() const { return world_.parameters().world.fault != Fault::none; }
  [[nodiscard]] bool row_is_due() const { return log_.census_is_due(world_.tick()); }

  Census audit(bool row);
  void save();
  Json summary(const Census& census);

  World& world_;
  RunFolder& folder_;
  Stopwatch watch_;
  RunLogs log_;
  CheckpointTimer timer_;
  Effort effort_;
  double flushed_ = 0;
};

}  // namespace hollow
