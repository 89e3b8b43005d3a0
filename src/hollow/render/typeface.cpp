#include "hollow/render/typeface.hpp"

#include <cmath>

// Compiled here, since a system's build of it may fuse multiplications and additions. Its
// rasteriser needs nothing of libm but floor, ceil and sqrt, which are the same everywhere.
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <stb/stb_truetype.h>

namespace hollow {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the file gives the length
constexpr unsigned char kFaceFile[] = {
#embed HOLLOW_TYPEFACE
};

const stbtt_fontinfo* face() {
  static const stbtt_fontinfo kFace = [] {
    stbtt_fontinfo read{};
    stbtt_InitFont(&read, kFaceFile, 0);
    return read;
  }();
  return &kFace;
}

int glyph_of(char letter) {
  return stbtt_FindGlyphIndex(face(), static_cast<unsigned char>(letter));
}

/// That of a 1, which has no curve to overshoot the line.
float digit_height() {
  int top = 0;
  stbtt_GetGlyphBox(face(), glyph_of('1'), nullptr, nullptr, nullptr, &top);
  return static_cast<float>(top);
}

}  // namespace

Typeface::Typeface(float size) : scale_(size / digit_height()) {}

float Typeface::advance(char letter) const {
  int units = 0;
  stbtt_GetGlyphHMetrics(face(), glyph_of(letter), &units, nullptr);
  return scale_ * static_cast<float>(units);
}

GlyphImage Typeface::image(char letter, Point pen) const {
  const int glyph = glyph_of(letter);
  const Point pixel{std::floor(pen.x), std::floor(pen.y)};
  const Point within = pen - pixel;
  Region box{};
  stbtt_GetGlyphBitmapBoxSubpixel(face(), glyph, scale_, scale_, within.x, within.y, &box.left,
                                  &box.top, &box.right, &box.bottom);
  const Extent extent{box.right - box.left, box.bottom - box.top};
  const int x = static_cast<int>(pixel.x);
  const int y = static_cast<int>(pixel.y);
  GlyphImage image{{x + box.left, y + box.top, x + box.right, y + box.bottom},
                   Grid<std::uint8_t>(extent)};
  stbtt_MakeGlyphBitmapSubpixel(face(), image.cover.data(), extent.width, extent.height,
                                extent.width, scale_, scale_, within.x, within.y, glyph);
  return image;
}

}  // namespace hollow
