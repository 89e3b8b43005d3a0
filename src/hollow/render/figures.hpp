#pragma once

// What moves: creatures, their fans, and flames.

#include "hollow/render/scene.hpp"

namespace hollow {

/// A part of a body seen from above, in body lengths; x runs toward the nose and y to the right.
struct Limb {
  Stroke stroke;
  /// Times the coat's colour.
  float tone;
};

std::span<const Limb> figure_of(Diet diet);
/// In cells.
double length_of(Energy mass);
/// The hue only tints the kind's colour, so that kinds can still be told apart.
Colour coat_of(Colour kind, int hue);

void paint_creatures(const Brush& brush, const Scene& scene, const Camera& camera);

/// Drawn from the distances and codes alone.
void paint_fan(const Brush& brush, const DrawnFan& fan, const Camera& camera);

void paint_flames(const Brush& brush, const Scene& scene, const Camera& camera);

}  // namespace hollow
