#pragma once
#include "hollow/render/canvas.hpp"
#include "hollow/world/world.hpp"
namespace hollow {
inline Canvas portrait_of(const World& world) {
  const State& s = world.state();
  Canvas c(s.extent().width, s.extent().height);
  s.extent().region().each([&](int x, int y) {
    const double w = s.ground.moisture(x, y).units() / 1000;
    const double l = std::clamp(
        0.8 + 0.5 * (s.ground.elevation(x, y) - s.ground.elevation.nearest(x - 1, y - 1)), 0.3,
        1.0);
    std::array<double, 3> p{210 - 120 * w, 190 - 80 * w, 130 - 60 * w};
    if (s.ground.scorch(x, y) > 60) p = {60, 40, 40};
    if (s.ground.terrain(x, y) == Terrain::rock) p = {140, 140, 140};
    if (s.ground.terrain(x, y) == Terrain::water) p = {60, 110, 200};
    if (int m = s.stand.species(x, y))
      p = std::array<std::array<double, 3>, 4>{
          {{140, 200, 60}, {40, 200, 180}, {170, 120, 40}, {10, 80, 20}}}[(m - 1) % 4];
    c.at(x, y) = {std::uint8_t(p[0] * l), std::uint8_t(p[1] * l), std::uint8_t(p[2] * l)};
  });
  return c;
}
}  // namespace hollow
