#include "hollow/lab/replay/keyframes.hpp"

#include <algorithm>

#include "hollow/io/snapshot.hpp"

namespace hollow {

namespace {

/// The cost of a world's history so far, in creature-ticks.
std::int64_t work_of(const World& world) {
  return world.state().creature_ticks + world.tick() * (16 + world.state().extent().cells() / 64);
}

}  // namespace

// In a large valley they lie further apart, so that saving them stays a small share of the time.
Keyframes::Keyframes(const World& world, std::size_t most_bytes, std::int64_t spacing)
    : opened_(world.tick()),
      spacing_(std::max(spacing, std::int64_t{80} * world.state().extent().cells())),
      most_bytes_(most_bytes) {}

void Keyframes::offer(const World& world) {
  const std::int64_t earlier = before(world.tick());
  const bool needed = world.tick() == opened_ && earlier != opened_;
  if (!needed &&
      (earlier == 0 ? 0 : keyframes_.at(earlier).work) / spacing_ == work_of(world) / spacing_)
    return;
  keyframes_[world.tick()] = {snapshot_of(world), work_of(world)};
  while (bytes() > most_bytes_ && keyframes_.size() > (keyframes_.contains(opened_) ? 1 : 0)) {
    spacing_ *= 2;
    std::int64_t last = 0;
    std::erase_if(keyframes_, [&](const auto& entry) {
      return std::exchange(last, entry.second.work / spacing_) == entry.second.work / spacing_ &&
             entry.first != opened_;
    });
  }
}

void Keyframes::cut(std::int64_t tick) {
  keyframes_.erase(keyframes_.lower_bound(tick), keyframes_.end());
}

std::int64_t Keyframes::before(std::int64_t tick) const {
  const auto after = keyframes_.upper_bound(tick);
  return after == keyframes_.begin() ? 0 : std::prev(after)->first;
}

World Keyframes::restore(std::int64_t tick, const World& present) const {
  if (before(tick) == 0) return World(present.scenario(), present.compute());
  return {present.scenario(),
          world_from(keyframes_.at(before(tick)).snapshot, present.compute()).state(),
          present.compute()};
}

std::size_t Keyframes::bytes() const {
  std::size_t bytes = 0;
  for (const auto& [tick, keyframe] : keyframes_) bytes += keyframe.snapshot.size();
  return bytes;
}

}  // namespace hollow
