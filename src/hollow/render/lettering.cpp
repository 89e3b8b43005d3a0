#include "hollow/render/lettering.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace hollow {
namespace {

/// Strokes are parted by spaces, and one that starts with ~ is rounded. A point is two hexadecimal
/// digits, x then y; y is 0 at the top of a digit, 3 at the top of an x and 9 on the baseline.
struct Glyph {
  char letter;
  std::string_view strokes;
};

constexpr std::array<Glyph, 45> kGlyphs = {{
    {'a', "5359 ~554303094957"},
    {'b', "0009 ~051353591907"},
    {'c', "~544303094958"},
    {'d', "5059 ~554303094957"},
    {'e', "0656 ~565303094958"},
    {'f', "~401012 1219 0343"},
    {'g', "535a ~5a5c1c0b ~554303094957"},
    {'h', "0009 ~05135356 5659"},
    {'i', "0309 0000"},
    {'j', "232a ~2a2c0c 2020"},
    {'k', "0009 4307 2549"},
    {'l', "0009"},
    {'m', "0309 ~05134345 4549 ~45538385 8589"},
    {'n', "0309 ~05135356 5659"},
    {'o', "~060363690906"},
    {'p', "030c ~051353591907"},
    {'q', "535c ~554303094957"},
    {'r', "0309 ~061343"},
    {'s', "~5443030656591908"},
    {'t', "1117 ~171939 0333"},
    {'u', "0306 ~06094957 5359"},
    {'v', "033963"},
    {'w', "0329446983"},
    {'x', "0359 5309"},
    {'y', "0339 ~63392c0c"},
    {'z', "03530959"},
    {'0', "~04005054 5455 ~55590905 0405"},
    {'1', "123039"},
    {'2', "~0210505409 0959"},
    {'3', "~0110505424 ~2454591908"},
    {'4', "49400666"},
    {'5', "501004 ~041353591908"},
    {'6', "~400006 ~060959530306"},
    {'7', "005029"},
    {'8', "~020050540402 ~060454590906"},
    {'9', "~195953 ~535000065653"},
    {'.', "0909"},
    {',', "180b"},
    {':', "0404 0909"},
    {'-', "0545"},
    {'(', "~2002082b"},
    {')', "~0022280b"},
    {'=', "0454 0757"},
    {'/', "400a"},
    {'+', "0666 3339"},
}};

float digit(char hex) { return static_cast<float>(hex >= 'a' ? hex - 'a' + 10 : hex - '0'); }

std::vector<Point> rounded(std::vector<Point> points) {
  for (int pass = 0; pass < 3; ++pass) {
    std::vector<Point> cut = {points.front()};
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
      if (i > 0) cut.push_back(mix(points[i], points[i + 1], 0.25F));
      if (i + 2 < points.size()) cut.push_back(mix(points[i], points[i + 1], 0.75F));
    }
    cut.push_back(points.back());
    points = std::move(cut);
  }
  return points;
}

/// Adds a glyph's strokes at `left`, and returns its width.
float trace(char letter, float left, std::vector<std::vector<Point>>& strokes) {
  const auto* glyph = std::ranges::find(kGlyphs, letter, &Glyph::letter);
  float width = glyph == kGlyphs.end() ? 1.5F : 0;
  for (std::string_view rest = glyph == kGlyphs.end() ? "" : glyph->strokes; !rest.empty();) {
    std::string_view stroke = rest.substr(0, rest.find(' '));
    rest.remove_prefix(std::min(rest.size(), stroke.size() + 1));
    const bool round = stroke.starts_with('~');
    std::vector<Point> points;
    for (stroke.remove_prefix(round ? 1 : 0); stroke.size() >= 2; stroke.remove_prefix(2)) {
      width = std::max(width, digit(stroke[0]));
      points.push_back({left + digit(stroke[0]), digit(stroke[1]) - 9});
    }
    strokes.push_back(round ? rounded(points) : points);
  }
  return width;
}

}  // namespace

void letter(const Brush& brush, std::string_view text, Point at, float size, Colour colour,
            Align align) {
  constexpr float kGap = 2.2F;
  std::vector<std::vector<Point>> strokes;
  float width = -kGap;
  for (const char character : text) width += kGap + trace(character, width + kGap, strokes);
  const float scale = size / 9;
  at.x -= width * scale * static_cast<float>(align) / 2;

  // Where strokes overlap the stronger wins, so that joints are no heavier than lines.
  const Region box =
      Region{static_cast<int>(at.x - size), static_cast<int>(at.y - 2 * size),
             static_cast<int>(at.x + width * scale + size), static_cast<int>(at.y + size)};
  Grid<float> cover({box.right - box.left, box.bottom - box.top});
  for (const std::vector<Point>& points : strokes) {
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
      const bool spot =
          points.size() == 2 && dot(points[1] - points[0], points[1] - points[0]) == 0;
      Stroke::line(at + points[i] * scale, at + points[i + 1] * scale,
                   (spot ? 1.5F : 1.05F) * scale)
          .each_pixel(box, {}, [&](int x, int y, float opacity) {
            cover(x - box.left, y - box.top) = std::max(cover(x - box.left, y - box.top), opacity);
          });
    }
  }
  box.within(brush.clip).each([&](int x, int y) {
    Pixel& pixel = brush.canvas.at(x, y);
    pixel = Pixel::of(mix(pixel.colour(), colour, cover(x - box.left, y - box.top)));
  });
}

}  // namespace hollow
