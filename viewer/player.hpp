#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <limits>
#include <memory>
#include <mutex>
#include <string>

#include "hollow/lab/replay/timeline.hpp"

namespace hollow::viewer {

inline constexpr double kFullSpeed = std::numeric_limits<double>::infinity();

/// Plays a timeline at a speed, and lends it to other threads between ticks.
class Player {
 public:
  Player(std::unique_ptr<Timeline> timeline, double speed, Notify notify);

  /// Plays until `stopped` says so.
  void run(const std::function<bool()>& stopped);

  /// Calls `work` while nothing else touches the player. The other methods are for `work` to call.
  template <class Work>
  auto hold(const Work& work) {
    const Turn turn(*this);
    return work();
  }

  Timeline& timeline() { return *timeline_; }
  /// Keeps the present history in its folder, and goes on with another.
  void replace(std::unique_ptr<Timeline> timeline);

  /// In ticks a second; 0 is paused.
  [[nodiscard]] double speed() const { return speed_; }
  void set_speed(double speed);
  /// Pauses, and runs one tick.
  void step();
  /// Ticks a second, over the last second or so.
  [[nodiscard]] double rate() const { return rate_; }

  /// A page has gone. Unless one is heard from soon, the valley pauses.
  void page_left() { patience_ = 3; }
  /// Why the player last paused of its own accord.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }

 private:
  class Turn {
   public:
    explicit Turn(Player& player);
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn();

   private:
    Player& player_;
  };

  /// Returns the seconds until there is more to do.
  double work();

  std::unique_ptr<Timeline> timeline_;
  Notify notify_;
  double speed_;
  double rate_ = 0;
  std::string trouble_;

  Stopwatch clock_;
  /// When the next tick is due.
  double due_ = 0;
  double rate_since_ = 0;
  std::int64_t rate_ticks_ = 0;
  double heard_ = 0;
  /// Seconds of silence after which no page is taken to be open.
  double patience_ = kFullSpeed;

  std::mutex mutex_;
  std::condition_variable turn_over_;
  std::atomic<int> waiting_ = 0;
};

}  // namespace hollow::viewer
