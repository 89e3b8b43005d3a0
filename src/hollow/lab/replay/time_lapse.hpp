#pragma once

#include <cstdint>
#include <functional>

#include "hollow/io/video_file.hpp"
#include "hollow/render/scene.hpp"
#include "hollow/world/world.hpp"

namespace hollow {

struct TimeLapse {
  Camera camera;
  Layer layer = Layer::valley;
  std::int64_t first_tick = 0;
  std::int64_t last_tick = 0;
  /// Spread evenly from the first tick to the last; there are never more than ticks.
  std::int64_t frames = 240;
  int frames_a_second = 24;
};

/// Runs `world`, which is not past the first tick, to the last, and adds the frames to `video`.
/// Returns how many, or 0 if `watch` returned false.
std::int64_t film(World& world, const TimeLapse& plan, VideoFile& video,
                  const std::function<bool(const World&)>& watch);

}  // namespace hollow
