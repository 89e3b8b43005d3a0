#pragma once

#include <vector>

#include "hollow/render/scene.hpp"

namespace hollow {

/// Paints the ground: shaded relief, water, rock, and soil by its moisture, burns and season.
class Land {
 public:
  explicit Land(const Scene& scene);

  void paint(const Brush& brush, const Camera& camera) const;

 private:
  /// How one cell looks. Close up, these are blended from centre to centre.
  struct Patch;

  [[nodiscard]] Colour light_on(int x, int y) const;
  [[nodiscard]] float share_around(Terrain terrain, int x, int y, int reach) const;
  [[nodiscard]] Colour soil_at(int x, int y) const;
  [[nodiscard]] float scorch_at(int x, int y) const;
  [[nodiscard]] Colour water_at(int x, int y) const;
  [[nodiscard]] Colour rock_at(int x, int y) const;
  [[nodiscard]] Colour flat_colour(int x, int y) const;
  [[nodiscard]] Patch patch_at(int x, int y) const;
  void paint_flat(const Brush& brush, const Camera& camera) const;
  void paint_blended(const Brush& brush, const Camera& camera) const;

  const Scene& scene_;
  const Ground& ground_;
  Season season_;
  /// By species.
  std::vector<Colour> foliage_;
};

}  // namespace hollow
