#include "viewer/player_loop.hpp"

#include <chrono>

namespace hollow::viewer {

PlayerLoop::Turn::Turn(PlayerLoop& loop) : loop_(loop) {
  ++loop.waiting_;
  loop.mutex_.lock();
  --loop.waiting_;
}

PlayerLoop::Turn::~Turn() {
  loop_.mutex_.unlock();
  loop_.turn_over_.notify_one();
}

void PlayerLoop::run(const std::function<bool()>& stopped) {
  std::unique_lock lock(mutex_);
  while (!stopped()) {
    const double nap = waiting_ == 0 ? player_.pump() : kLongestNap;
    if (nap > 0) turn_over_.wait_for(lock, std::chrono::duration<double>(nap));
  }
}

}  // namespace hollow::viewer
