#include "hollow/render/palette.hpp"

#include <format>

#include "hollow/core/colour.hpp"
#include "hollow/core/numbers/maths.hpp"

namespace hollow {
namespace {

constexpr Ramp kSummerSoil = {0xD9BF8A, 0xB5B06C, 0x839F55, 0x5A8850, 0x3E6E52};
constexpr Ramp kAutumnSoil = {0xD8B888, 0xC0A568, 0x9A9852, 0x6F844C, 0x4A6A4E};

/// 1 at `peak` degrees into the year, falling to 0 well within a quarter of a year either side.
float nearness(std::int64_t tick, int year, int peak) {
  const double cosine =
      sine_of_turn((tick % year) * 360 + std::int64_t{90 - peak} * year, std::int64_t{360} * year);
  return static_cast<float>(smoothstep(0.45, 0.97, cosine));
}

}  // namespace

Colour colour_named(const std::string& text) { return Colour::of(parse_colour(text).value_or(0)); }

std::string colour_text(Colour colour) {
  const Pixel pixel = Pixel::of(colour);
  return std::format("#{:02x}{:02x}{:02x}", pixel.red, pixel.green, pixel.blue);
}

Colour colour_along(const Ramp& ramp, float share) {
  const float place = unit_clamp(share) * static_cast<float>(ramp.size() - 1);
  const int below = std::min(static_cast<int>(place), static_cast<int>(ramp.size()) - 2);
  return mix(Colour::of(ramp[below]), Colour::of(ramp[below + 1]),
             place - static_cast<float>(below));
}

Season::Season(std::int64_t tick, int year)
    : autumn(nearness(tick, year, 205)), winter(nearness(tick, year, 270)) {}

Colour Season::soil(float wetness) const {
  const Colour bare = mix(colour_along(kSummerSoil, wetness), colour_along(kAutumnSoil, wetness),
                          std::max(autumn, winter));
  return mix(bare, kFrost, winter * (0.8F - 0.4F * unit_clamp(wetness)));
}

Colour Season::foliage(Colour summer, Colour turned) const {
  const Colour dormant = mix(mix(summer, turned, 0.4F), Colour::of(0x7C8478), 0.45F);
  return mix(mix(summer, turned, autumn), dormant, winter);
}

}  // namespace hollow
