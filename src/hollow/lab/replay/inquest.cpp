#include "hollow/lab/replay/inquest.hpp"

#include <algorithm>

#include "hollow/lab/audited.hpp"

namespace hollow {

bool has_died(const World& world, std::int64_t id) {
  return id < world.state().next_id &&
         std::ranges::none_of(
             world.state().herds,
             [&](const Herd& herd) { return std::ranges::contains(herd.id, id); });
}

bool Inquest::proceed(const Keyframes& keyframes, const World& latest) {
  if (replay_) {
    replay_->step(std::min(by_ - replay_->tick(), ticks_at_once(*replay_)));
    replay_->clear_journal();
    return replay_->tick() >= by_ || has_died(*replay_, id_);
  }
  while (high_ - low_ > 1) {
    const std::int64_t middle = low_ + (high_ - low_) / 2;
    if (keyframes.before(middle) == keyframes.before(low_)) {
      low_ = middle;
      continue;
    }
    if (has_died(keyframes.restore(middle, latest), id_)) {
      high_ = keyframes.before(middle);
    } else {
      low_ = middle;
    }
    return false;
  }
  replay_.emplace(keyframes.restore(low_, latest)).follow(id_);
  return false;
}

}  // namespace hollow
