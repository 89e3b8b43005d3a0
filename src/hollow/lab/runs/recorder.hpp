#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "hollow/lab/audited.hpp"
#include "hollow/lab/runs/run_logs.hpp"
#include "hollow/lab/runs/summary.hpp"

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

  /// The furthest tick that the folder showed at first.
  [[nodiscard]] std::int64_t reached() const { return log_.reached(); }

  /// Runs the world to that tick, and enters it. It writes nothing, and throws InputError if the
  /// folder is of another history. False if `watch` stopped it.
  bool begin(const std::function<bool(const World&)>& watch = [](const World& /*world*/) {
    return true;
  });
  /// Runs at least one tick and at most `ticks`, and returns soon.
  void advance(std::int64_t ticks);
  /// Makes events happen now, and brings the folder up to date.
  void intervene(std::span<const Event> events);

  /// Saves a checkpoint, unless this tick has one.
  void save();
  /// Lets readers see the tables so far.
  void flush() { log_.flush(); }

  /// Saves a checkpoint, and returns the summary so far.
  Json stop();
  /// Writes the results, and returns the summary.
  Json finish();

 private:
  [[nodiscard]] bool row_is_due() const { return log_.census_is_due(world_.tick()); }

  Census audit(bool row);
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
