#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "hollow/world/world.hpp"

namespace hollow {

/// Snapshots in memory along one history, from which any tick can be replayed. Whenever they
/// outgrow their room, they become twice as far apart.
class Keyframes {
 public:
  static constexpr std::size_t kUsualBytes = std::size_t{768} << 20U;

  /// Under a second of replay, in creature-ticks.
  static constexpr std::int64_t kUsualSpacing = 6'000'000;

  explicit Keyframes(const World& world, std::size_t most_bytes = kUsualBytes,
                     std::int64_t spacing = kUsualSpacing);

  /// Keeps the world if it is the first of its stretch of the history, or at the tick at which the
  /// history was opened, to which its scenario may not lead.
  void offer(const World& world);
  /// Forgets those from `tick` on.
  void cut(std::int64_t tick);

  /// The latest tick up to `tick` that needs no replay. Tick 0 is founded again.
  [[nodiscard]] std::int64_t before(std::int64_t tick) const;
  /// The world at that tick, under the scenario and compute of `present`.
  [[nodiscard]] World restore(std::int64_t tick, const World& present) const;
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Keyframe {
    std::string snapshot;
    std::int64_t work;
  };

  /// By tick.
  std::map<std::int64_t, Keyframe> keyframes_;
  std::int64_t opened_;
  /// In work.
  std::int64_t spacing_;
  std::size_t most_bytes_;
};

}  // namespace hollow
