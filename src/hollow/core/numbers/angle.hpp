#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "hollow/core/numbers/maths.hpp"

namespace hollow {

/// Whole degrees clockwise from east, 0 to 359.
using Heading = std::int16_t;
inline constexpr int kHeadings = 360;

constexpr Heading heading_of(int degrees) {
  const int wrapped = degrees % kHeadings;
  return static_cast<Heading>(wrapped < 0 ? wrapped + kHeadings : wrapped);
}

inline constexpr int kDirectionBits = 28;
inline constexpr double kDirectionUnit = 1 << kDirectionBits;

/// A unit vector in fixed point, rounded to nearest, so that cos 60 is exactly one half.
struct Direction {
  std::int32_t east;
  std::int32_t south;
};

inline constexpr std::array<Direction, kHeadings> kDirections = [] {
  const auto fixed_sine = [](int degrees) {
    return nearest_whole(sine_of_turn(degrees, kHeadings) * kDirectionUnit);
  };
  std::array<Direction, kHeadings> directions{};
  for (int degrees = 0; degrees < kHeadings; ++degrees) {
    directions[degrees] = {fixed_sine(degrees + 90), fixed_sine(degrees)};
  }
  return directions;
}();

constexpr Direction direction_of(Heading heading) { return kDirections[heading]; }

}  // namespace hollow
