#pragma once

#include <cmath>

#include "hollow/render/canvas.hpp"

namespace hollow {

/// In pixels; the centre of pixel 0,0 is at 0.5, 0.5.
struct Point {
  float x = 0;
  float y = 0;

  template <class X, class Y>
  static constexpr Point of(X x, Y y) {
    return {static_cast<float>(x), static_cast<float>(y)};
  }
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float by) { return {a.x * by, a.y * by}; }
  friend constexpr float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
};

struct Ink {
  Colour colour;
  float opacity = 1;
  /// Pixels over which an edge fades.
  float softness = 1;
};

/// A line with round ends, whose radius may change along it. Every shape is made of these.
struct Stroke {
  Point from;
  Point to;
  float from_radius;
  float to_radius;

  static constexpr Stroke disc(Point centre, float radius) {
    return {centre, centre, radius, radius};
  }
  static constexpr Stroke line(Point from, Point to, float width) {
    return {from, to, width / 2, width / 2};
  }

  /// Calls `cover(x, y, opacity)` for each pixel within `clip` that it touches.
  template <class Cover>
  void each_pixel(const Region& clip, const Ink& ink, const Cover& cover) const {
    const float reach = std::max(from_radius, to_radius) + ink.softness / 2;
    const Region box{static_cast<int>(std::min(from.x, to.x) - reach),
                     static_cast<int>(std::min(from.y, to.y) - reach),
                     static_cast<int>(std::max(from.x, to.x) + reach) + 1,
                     static_cast<int>(std::max(from.y, to.y) + reach) + 1};
    const Point along = to - from;
    const float per_length = 1 / std::max(dot(along, along), 1e-6F);
    box.within(clip).each([&](int x, int y) {
      const Point offset = Point::of(x + 0.5, y + 0.5) - from;
      const float share = unit_clamp(dot(offset, along) * per_length);
      const Point aside = offset - along * share;
      const float radius = mix(from_radius, to_radius, share);
      // A stroke thinner than a pixel is fainter, and no thinner.
      const float inside =
          unit_clamp((std::max(radius, 0.5F) - std::sqrt(dot(aside, aside))) / ink.softness + 0.5F);
      if (inside > 0) cover(x, y, ink.opacity * inside * std::min(1.0F, 2 * radius));
    });
  }
};

/// Draws on part of a canvas.
struct Brush {
  Canvas& canvas;
  Region clip = canvas.region();

  /// The pixel must lie within `clip`.
  void blend(int x, int y, Colour colour, float opacity) const {
    canvas.at(x, y) = Pixel::of(mix(canvas.at(x, y).colour(), colour, opacity));
  }
  void draw(const Stroke& stroke, const Ink& ink) const {
    stroke.each_pixel(clip, ink,
                      [&](int x, int y, float opacity) { blend(x, y, ink.colour, opacity); });
  }
  void fill(const Region& region, Colour colour) const {
    region.within(clip).each([&](int x, int y) { canvas.at(x, y) = Pixel::of(colour); });
  }
};

}  // namespace hollow
