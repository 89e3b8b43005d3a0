#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>

#include "hollow/lab/replay/timeline.hpp"
#include "hollow/lab/runs/run_folder.hpp"

namespace hollow::viewer {

inline constexpr double kFullSpeed = std::numeric_limits<double>::infinity();
/// The most seconds that a player asks to wait between pumps.
inline constexpr double kLongestNap = 0.1;

/// Plays a timeline at a speed. It has no thread and never waits: its owner pumps it.
class Player {
 public:
  Player(std::unique_ptr<Timeline> timeline, double speed, Notify notify);

  /// Does what is due, for a few hundredths of a second at most, and returns the seconds until it
  /// should be pumped again. If the timeline throws, it pauses and gives the reason as `trouble`.
  double pump();

  Timeline& timeline() { return *timeline_; }
  /// Keeps the present history in its archive, and goes on with another.
  void replace(std::unique_ptr<Timeline> timeline);

  /// In ticks a second; 0 is paused.
  [[nodiscard]] double speed() const { return speed_; }
  void set_speed(double speed);
  /// Plays at full speed, and pauses on the next tick that has news. A new speed calls it off.
  void await_news();
  [[nodiscard]] bool awaits_news() const { return news_known_.has_value(); }
  /// Pauses, and runs one tick.
  void step();
  /// Ticks a second, over the last second or so.
  [[nodiscard]] double rate() const { return rate_; }

  /// A page has asked for something, so it is still open.
  void page_heard();
  /// A page has gone. Unless one is heard from soon, the valley pauses.
  void page_left() { patience_ = 3; }
  /// Why the player last paused of its own accord.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }

 private:
  /// Returns the seconds until there is more to do.
  double work();

  std::unique_ptr<Timeline> timeline_;
  Notify notify_;
  double speed_;
  double rate_ = 0;
  std::string trouble_;
  /// While news is awaited, how many items there have been.
  std::optional<std::int64_t> news_known_;

  Stopwatch clock_;
  /// When the next tick is due.
  double due_ = 0;
  double rate_since_ = 0;
  std::int64_t rate_ticks_ = 0;
  double heard_ = 0;
  /// Seconds of silence after which no page is taken to be open.
  double patience_ = kFullSpeed;
};

}  // namespace hollow::viewer
