#include "hollow/render/palette.hpp"

#include <format>

#include "hollow/core/colour.hpp"
#include "hollow/core/numbers/angle.hpp"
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

Colour colour_wheel(int degrees, float middle, float swing) {
  const auto channel = [&](int shift) {
    const Direction way = direction_of(heading_of(degrees + shift));
    return middle + swing * static_cast<float>(way.east / kDirectionUnit);
  };
  return {channel(0), channel(120), channel(240)};
}

Colour colour_of_flavour(double flavour) {
  constexpr std::array<std::uint32_t, 8> kRing = {0xFF8A3C, 0xFFC83A, 0xFFFAD8, 0x9CF4F0,
                                                  0x5A9CFF, 0xB080FF, 0xFF80C8, 0xFF8A3C};
  const double place = std::clamp(flavour, 0.0, 1.0) * (kRing.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(place), kRing.size() - 2);
  return mix(Colour::of(kRing[below]), Colour::of(kRing[below + 1]),
             static_cast<float>(place - static_cast<double>(below)));
}

Colour colour_of_species(std::int64_t number) {
  constexpr int kGoldenAngle = 137;
  return colour_wheel(static_cast<int>((number * kGoldenAngle + 180) % kHeadings),
                      std::array{140.0F, 165.0F, 185.0F, 150.0F}[number % 4], 85);
}

Colour colour_of_food(std::span<const Species> plants, std::size_t row) {
  if (std::ranges::all_of(plants, [](const Species& plant) { return plant.flavour.has_value(); }))
    return colour_of_flavour(plants[row].flavour.value_or(0));
  // From yellow round to violet.
  const std::size_t turn = 240 * row / std::max<std::size_t>(plants.size() - 1, 1);
  return colour_wheel(305 - static_cast<int>(turn), 170, 80);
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
