#pragma once

#include <cstdint>
#include <optional>

#include "hollow/lab/replay/keyframes.hpp"

namespace hollow {

/// Whether a creature has been born and is no longer alive.
bool has_died(const World& world, std::int64_t id);

/// Finds how a creature died, a little at a time: first the last keyframe before its death, and
/// then the death itself, by replaying from there.
class Inquest {
 public:
  /// It is dead at tick `by`, and no tick before `earliest` can be replayed.
  Inquest(std::int64_t id, std::int64_t earliest, std::int64_t by)
      : id_(id), low_(earliest), high_(by), by_(by) {}

  /// Returns soon, and true once it is over. `latest` is the end of the keyframes' history.
  bool proceed(const Keyframes& keyframes, const World& latest);

  [[nodiscard]] std::int64_t id() const { return id_; }
  /// Once it is over. Nothing if the death came before any tick that can be replayed.
  [[nodiscard]] std::optional<LifeEvent> death() const {
    return replay_ ? replay_->fate() : std::nullopt;
  }

 private:
  std::int64_t id_;
  /// The keyframe that is wanted is the one before some tick from `low_` up to `high_`.
  std::int64_t low_;
  std::int64_t high_;
  std::int64_t by_;
  std::optional<World> replay_;
};

}  // namespace hollow
