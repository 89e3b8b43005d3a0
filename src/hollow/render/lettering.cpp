#include "hollow/render/lettering.hpp"

#include <cmath>

#include "hollow/render/typeface.hpp"

namespace hollow {

void letter(const Brush& brush, std::string_view text, Point at, float size, Colour colour,
            Align align) {
  const Typeface typeface(size);
  float width = 0;
  for (const char character : text) width += typeface.advance(character);
  // A baseline between two rows of pixels would blur the foot of every letter.
  Point pen{at.x - width * static_cast<float>(align) / 2, std::floor(at.y + 0.5F)};
  for (const char character : text) {
    const GlyphImage glyph = typeface.image(character, pen);
    glyph.place.within(brush.clip).each([&](int x, int y) {
      const float cover = glyph.cover(x - glyph.place.left, y - glyph.place.top);
      brush.blend(x, y, colour, cover / 255);
    });
    pen.x += typeface.advance(character);
  }
}

}  // namespace hollow
