#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "hollow/creatures/controller.hpp"
#include "hollow/plants/species.hpp"
#include "hollow/render/canvas.hpp"

namespace hollow {

inline constexpr Colour kPaper = Colour::of(0xF6F2E8);
inline constexpr Colour kInk = Colour::of(0x2B2F2A);
inline constexpr Colour kFaintInk = Colour::of(0xD9D3C3);
inline constexpr Colour kShadow = Colour::of(0x14200F);
inline constexpr Colour kBark = Colour::of(0x54402C);
inline constexpr Colour kFrost = Colour::of(0xE6ECEE);
inline constexpr Colour kRock = Colour::of(0x989389);
inline constexpr Colour kShallows = Colour::of(0x6CB8B9);
inline constexpr Colour kDeeps = Colour::of(0x24618C);
inline constexpr Colour kShore = Colour::of(0xCFC59A);
inline constexpr Colour kChar = Colour::of(0x352D2B);
inline constexpr Colour kEmber = Colour::of(0xF2661D);
inline constexpr Colour kFlame = Colour::of(0xFFD65A);
/// Of whatever lives on prey.
inline constexpr Colour kMeat = Colour::of(0xD23B2C);
/// In a layer, where colour is kept for the quantity.
inline constexpr Colour kPlainRock = Colour::of(0xA9A9A9);
inline constexpr Colour kPlainWater = Colour::of(0x14161A);

constexpr Colour colour_of(Met met) {
  if (met == Met::nothing) return Colour::of(0x8A9096);
  return Colour::of(met >= Met::water ? 0xC05A4A : 0xE8D8A0);
}

/// A colour that a scenario names, once it has been checked.
Colour colour_named(const std::string& text);

/// As #rrggbb.
std::string colour_text(Colour colour);

/// Evenly spaced colours.
using Ramp = std::array<std::uint32_t, 5>;
/// `share` is cut to between 0 and 1.
Colour colour_along(const Ramp& ramp, float share);

/// Each channel is `middle`, give or take up to `swing`; red is highest at 0 degrees.
Colour colour_wheel(int degrees, float middle, float swing);

/// For a place from 0 to 1 on the ring of flavours. It is never a hunter's red or a leaf's green.
Colour colour_of_flavour(double flavour);

/// For a species of creature. Those that arise one after another are far apart.
Colour colour_of_species(std::int64_t number);

/// For a species of plant as food, since their leaves are too alike: its founders' flavour, if all
/// have one. None is a hunter's red.
Colour colour_of_food(std::span<const Species> plants, std::size_t row);

/// How far a tick lies into autumn's colours and winter's, each from 0 to 1.
struct Season {
  Season(std::int64_t tick, int year);

  [[nodiscard]] Colour soil(float wetness) const;
  [[nodiscard]] Colour foliage(Colour summer, Colour turned) const;

  float autumn;
  float winter;
};

}  // namespace hollow
