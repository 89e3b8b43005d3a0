#pragma once

// The one face in which pictures are lettered. It is built in, so a picture needs no font on the
// machine that draws it. stb_truetype ends here.

#include <cstdint>

#include "hollow/core/layout/grid.hpp"
#include "hollow/render/brush.hpp"

namespace hollow {

/// How much of each pixel a glyph covers, from 0 to 255.
struct GlyphImage {
  /// Where it lies on the canvas.
  Region place;
  Grid<std::uint8_t> cover;
};

class Typeface {
 public:
  /// `size` is the height of a digit, in pixels.
  explicit Typeface(float size);

  /// How far a letter moves the pen, in pixels.
  [[nodiscard]] float advance(char letter) const;
  /// A letter with its pen at `pen`, on the baseline.
  [[nodiscard]] GlyphImage image(char letter, Point pen) const;

 private:
  /// Pixels to a unit of the face.
  float scale_;
};

}  // namespace hollow
