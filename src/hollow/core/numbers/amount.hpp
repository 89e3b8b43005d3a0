#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace hollow {

inline constexpr double kQuantaPerUnit = 0x1p30;

/// The most that one cell or creature holds of anything, in quanta. Two such stocks add exactly.
inline constexpr double kMostQuanta = 0x1p51;

/// A sum of quanta over a valley or a run.
__extension__ using Total = __int128;

constexpr double units_of(Total quanta) { return static_cast<double>(quanta) / kQuantaPerUnit; }

/// Floor and ceiling of a value in [0, 2^63), without a call into libm on plain x86-64.
constexpr double round_down(double value) {
  return static_cast<double>(static_cast<std::int64_t>(value));
}
constexpr double round_up(double value) {
  const double below = round_down(value);
  return below + static_cast<double>(below < value);
}

/// A whole number of 2^-30 quanta, held in a double so that it vectorises.
template <class Substance>
struct Amount {
  double quanta = 0;

  /// The amount nearest to `units`, which is not negative.
  static constexpr Amount of(double units) { return {round_down(units * kQuantaPerUnit + 0.5)}; }

  [[nodiscard]] constexpr double units() const { return quanta / kQuantaPerUnit; }
  [[nodiscard]] constexpr Total total() const { return static_cast<std::int64_t>(quanta); }
  [[nodiscard]] constexpr Amount times_down(double rate) const {
    return {round_down(quanta * rate)};
  }
  [[nodiscard]] constexpr Amount times_up(double rate) const { return {round_up(quanta * rate)}; }

  /// Removes `wanted` or all that there is, whichever is less, and returns what moved.
  constexpr Amount take(Amount wanted) {
    const Amount taken{std::min(quanta, wanted.quanta)};
    quanta -= taken.quanta;
    return taken;
  }
  constexpr Amount take_all() { return take(*this); }

  /// Adds as much of `offered` as fits under `limit`, and returns the rest.
  constexpr Amount fill(Amount offered, Amount limit = {kMostQuanta}) {
    *this += offered.take({std::max(0.0, limit.quanta - quanta)});
    return offered;
  }

  constexpr Amount& operator+=(Amount other) { return *this = *this + other; }
  constexpr Amount& operator-=(Amount other) { return *this = *this - other; }
  friend constexpr Amount operator+(Amount a, Amount b) { return {a.quanta + b.quanta}; }
  friend constexpr Amount operator-(Amount a, Amount b) { return {a.quanta - b.quanta}; }
  friend constexpr bool operator<(Amount a, Amount b) { return a.quanta < b.quanta; }
  friend constexpr auto operator<=>(const Amount&, const Amount&) = default;
};

/// One unit of energy buys one gram, so masses are energy too.
using Energy = Amount<struct EnergySubstance>;
using Water = Amount<struct WaterSubstance>;
using Minerals = Amount<struct MineralSubstance>;

}  // namespace hollow
