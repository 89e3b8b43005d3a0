#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>

#include "viewer/player.hpp"

namespace hollow::viewer {

/// Pumps a player on one thread, and lends it to others between ticks.
class PlayerLoop {
 public:
  explicit PlayerLoop(Player& player) : player_(player) {}

  /// Plays until `stopped` says so.
  void run(const std::function<bool()>& stopped);

  /// Calls `work` while nothing else touches the player.
  template <class Work>
  auto hold(const Work& work) {
    const Turn turn(*this);
    return work();
  }

 private:
  class Turn {
   public:
    explicit Turn(PlayerLoop& loop);
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn();

   private:
    PlayerLoop& loop_;
  };

  Player& player_;
  std::mutex mutex_;
  std::condition_variable turn_over_;
  std::atomic<int> waiting_ = 0;
};

}  // namespace hollow::viewer
