#include "hollow/lab/keyframes.hpp"

#include <algorithm>

#include "hollow/io/snapshot.hpp"

namespace hollow {

// A stretch takes about a second to replay, unless saving one would then cost too large a share.
Keyframes::Keyframes(const World& world, std::size_t most_bytes)
    : spacing_(std::clamp((1 << 26) / world.state().extent().cells(), 1536, 16384)),
      most_bytes_(most_bytes) {}

void Keyframes::offer(const World& world) {
  const std::int64_t stretch = world.tick() / spacing_;
  if (before(world.tick()) / spacing_ == stretch) return;
  snapshots_[world.tick()] = snapshot_of(world);
  while (bytes() > most_bytes_) {
    spacing_ *= 2;
    std::int64_t last = 0;
    std::erase_if(snapshots_, [&](const auto& keyframe) {
      return std::exchange(last, keyframe.first / spacing_) == keyframe.first / spacing_;
    });
  }
}

void Keyframes::cut(std::int64_t tick) {
  snapshots_.erase(snapshots_.lower_bound(tick), snapshots_.end());
}

std::int64_t Keyframes::before(std::int64_t tick) const {
  const auto after = snapshots_.upper_bound(tick);
  return after == snapshots_.begin() ? 0 : std::prev(after)->first;
}

World Keyframes::restore(std::int64_t tick, const World& present) const {
  if (before(tick) == 0) return World(present.scenario(), present.compute());
  return {present.scenario(), world_from(snapshots_.at(before(tick)), present.compute()).state(),
          present.compute()};
}

std::size_t Keyframes::bytes() const {
  std::size_t bytes = 0;
  for (const auto& [tick, snapshot] : snapshots_) bytes += snapshot.size();
  return bytes;
}

}  // namespace hollow
