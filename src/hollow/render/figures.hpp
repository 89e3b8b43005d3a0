#pragma once

// What moves: creatures, their fans, and flames.

#include "hollow/render/scene.hpp"

namespace hollow {

void paint_creatures(const Brush& brush, const Scene& scene, const Camera& camera);

/// Drawn from the distances and codes alone.
void paint_fan(const Brush& brush, const DrawnFan& fan, const Camera& camera);

void paint_flames(const Brush& brush, const Scene& scene, const Camera& camera);

}  // namespace hollow
