#pragma once

// libm's transcendentals differ between machines, so the few that the model needs are built here
// from operations that IEEE 754 defines exactly.

#include <bit>
#include <cstdint>
#include <numbers>

namespace hollow {

/// The sine of `part / whole` of a full turn; `whole` is positive.
constexpr double sine_of_turn(std::int64_t part, std::int64_t whole) {
  const std::int64_t left = part % whole;
  std::int64_t quarters = 4 * (left < 0 ? left + whole : left);
  const double sign = quarters > 2 * whole ? -1 : 1;
  quarters -= quarters >= 2 * whole ? 2 * whole : 0;
  quarters = quarters > whole ? 2 * whole - quarters : quarters;
  const double x =
      std::numbers::pi / 2 * static_cast<double>(quarters) / static_cast<double>(whole);
  double series = 1;
  for (int n = 20; n > 0; n -= 2) series = 1 - series * x * x * (1.0 / (n * (n + 1)));
  return sign * x * series;
}

/// The natural logarithm of a positive normal number, good to about nine digits.
constexpr double natural_log(double value) {
  constexpr std::uint64_t kFraction = (std::uint64_t{1} << 52U) - 1;
  const auto bits = std::bit_cast<std::uint64_t>(value);
  const auto exponent = static_cast<int>(bits >> 52U) - 1023;
  const auto mantissa =
      std::bit_cast<double>((bits & kFraction) | std::bit_cast<std::uint64_t>(1.0));
  const double z = (mantissa - 1) / (mantissa + 1);
  double series = 0;
  for (int n = 17; n > 0; n -= 2) series = 1.0 / n + series * z * z;
  return exponent * std::numbers::ln2 + 2 * z * series;
}

/// The nearest whole number, with halves rounded away from zero.
constexpr int nearest_whole(double value) {
  return static_cast<int>(value + __builtin_copysign(0.5, value));
}

/// The shorter way between two places on a ring of 256.
constexpr int ring_steps(int one, int other) {
  const int onward = (one - other) & 255;
  return onward < 128 ? onward : 256 - onward;
}

/// Like &&, without a branch for each test, for tests that could not be predicted.
template <class... Tests>
constexpr bool all_hold(Tests... tests) {
  return (static_cast<unsigned>(tests) & ...) != 0;
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
template <class Real>
constexpr Real smoothstep(Real from, Real to, Real value) {
  Real t = (value - from) / (to - from);
  t = t < 0 ? 0 : t;
  t = t > 1 ? 1 : t;
  return t * t * (3 - 2 * t);
}

}  // namespace hollow
