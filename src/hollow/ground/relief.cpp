#include "hollow/ground/relief.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "hollow/core/numbers/angle.hpp"
#include "hollow/core/numbers/maths.hpp"

namespace hollow {
namespace {

constexpr float kHighest = 1e6;

/// Gradient noise of one wavelength, between about -1 and 1.
class Noise {
 public:
  Noise(Extent extent, double wavelength, int layer, const Dice& dice)
      : frequency_(1 / wavelength),
        slopes_({static_cast<int>(extent.width * frequency_) + 3,
                 static_cast<int>(extent.height * frequency_) + 3}) {
    for (Cell knot = 0; knot < slopes_.extent().cells(); ++knot) {
      const Roll roll = dice.roll(Stream::relief, Dice::pair(layer, knot));
      slopes_[knot] = static_cast<Heading>(roll.below(0, kHeadings));
      // Knots of different layers must not line up, or the land would show the lattice.
      if (knot == 0) shift_ = roll.unit(1);
    }
  }

  double operator()(double x, double y) const {
    const double u = x * frequency_ + shift_;
    const double v = y * frequency_ + shift_;
    const auto left = static_cast<int>(u);
    const auto top = static_cast<int>(v);
    const auto rise = [&](int knot_x, int knot_y) {
      const Direction slope = direction_of(slopes_(knot_x, knot_y));
      return slope.east * (u - knot_x) + slope.south * (v - knot_y);
    };
    const auto blend = [](double from, double to, double t) {
      return from + (to - from) * t * t * t * (t * (6 * t - 15) + 10);
    };
    const double north = blend(rise(left, top), rise(left + 1, top), u - left);
    const double south = blend(rise(left, top + 1), rise(left + 1, top + 1), u - left);
    return blend(north, south, v - top) * (1.5 / kDirectionUnit);
  }

 private:
  double frequency_;
  double shift_ = 0;
  Grid<Heading> slopes_;
};

/// Each cell is the mean of the known heights near its centre, and is open if most are known.
Relief resampled(const Relief& survey, Extent extent, const Workers& workers) {
  const Extent own = survey.open.extent();
  const double wide = static_cast<double>(own.width) / extent.width;
  const double tall = static_cast<double>(own.height) / extent.height;
  const double reach_x = std::max(wide, 1.0);
  const double reach_y = std::max(tall, 1.0);
  Relief relief{.elevation = {}, .open = Mask(extent)};
  relief.elevation = surface_of(extent, workers, [&](int x, int y) {
    const double centre_x = (x + 0.5) * wide - 0.5;
    const double centre_y = (y + 0.5) * tall - 0.5;
    double weights = 0;
    double known = 0;
    double height = 0;
    const Region near{
        static_cast<int>(centre_x - reach_x + 1), static_cast<int>(centre_y - reach_y + 1),
        static_cast<int>(centre_x + reach_x + 1), static_cast<int>(centre_y + reach_y + 1)};
    near.within(own.region()).each([&](int from_x, int from_y) {
      const double weight =
          (1 - std::abs(from_x - centre_x) / reach_x) * (1 - std::abs(from_y - centre_y) / reach_y);
      weights += weight;
      if (survey.open(from_x, from_y) == 0) return;
      known += weight;
      height += weight * survey.elevation(from_x, from_y);
    });
    relief.open(x, y) = static_cast<std::uint8_t>(known > weights / 2);
    return known > 0 ? height / known : 0;
  });
  return relief;
}

/// Gives ground with no data the height of the known ground nearby, and a little more, so that it
/// neither draws water nor looks like a pit.
void raise_unknown(Relief& relief) {
  const Extent extent = relief.open.extent();
  for (Cell cell = 0; cell < extent.cells(); ++cell) {
    if (relief.open[cell] == 0) relief.elevation[cell] = kHighest;
  }
  relief.elevation = climbed(std::move(relief.elevation), 0.5F, relief.open);
}

}  // namespace

Relief seeded_relief(Extent extent, double hills, const Dice& dice, const Workers& workers) {
  const double side = std::min(extent.width, extent.height);
  hills = std::min(hills, std::max(side, 4.0));
  std::vector<Noise> octaves;
  for (int octave = 0; hills / (1 << octave) >= 3; ++octave) {
    octaves.emplace_back(extent, hills / (1 << octave), octave, dice);
  }
  const Noise meander(extent, std::max(0.6 * side, 4.0), 100, dice);
  const Noise bays(extent, std::max(0.7 * hills, 4.0), 101, dice);
  const Noise crags(extent, std::max(0.14 * hills, 3.0), 102, dice);
  const double rim = std::min(0.02 * side, 32.0);
  const double corner = 0.2 * side;

  Relief relief{.elevation = {}, .open = Mask(extent)};
  relief.elevation = surface_of(extent, workers, [&](int x, int y) {
    const int from_side = std::min(x, extent.width - 1 - x);
    const int from_end = std::min(y, extent.height - 1 - y);
    const double into_x = std::max(0.0, corner - from_side);
    const double into_y = std::max(0.0, corner - from_end);
    const double inside = corner - std::sqrt(into_x * into_x + into_y * into_y) -
                          rim * (1 + 1.2 * bays(x, y) + 0.5 * crags(x, y));
    relief.open(x, y) = static_cast<std::uint8_t>(from_side > 0 && from_end > 0 && inside > 0);

    const bool eastward = extent.width >= extent.height;
    const double along = eastward ? x : y;
    const double across = (eastward ? y : x) / side - 0.5 -
                          0.22 * (eastward ? meander(x, side / 2) : meander(side / 2, y));
    const double upland = smoothstep(0.0, 0.55, std::abs(across));
    const double wall = 1 - smoothstep(-0.1 * side, corner, inside);

    // Ridges sharpen toward the uplands, and the floor stays gentle.
    double rolling = 0;
    double weight = 0.1 * hills;
    for (const Noise& octave : octaves) {
      const double noise = octave(x, y);
      rolling += weight * (noise + upland * 0.8 * (0.35 - std::abs(noise)));
      weight *= 0.42 + 0.15 * wall;
    }
    return 0.07 * side * upland + 0.08 * side * wall * wall - 0.015 * along +
           rolling * (0.55 + 0.6 * upland);
  });
  return relief;
}

Relief fitted_relief(const Relief& survey, Extent extent, const Workers& workers) {
  Relief relief = resampled(survey, extent, workers);
  // Files do not say how their heights compare with their cells, so the mean slope is set instead.
  constexpr double kMeanSlope = 0.2;
  double rise = 0;
  double edges = 0;
  float lowest = std::numeric_limits<float>::max();
  extent.region().each([&](int x, int y) {
    if (relief.open(x, y) == 0) return;
    lowest = std::min(lowest, relief.elevation(x, y));
    for (const auto& [to_x, to_y] : {std::pair(x + 1, y), std::pair(x, y + 1)}) {
      if (!extent.contains(to_x, to_y) || relief.open(to_x, to_y) == 0) continue;
      rise += std::abs(double{relief.elevation(to_x, to_y)} - relief.elevation(x, y));
      ++edges;
    }
  });
  const double scale = rise > 0 ? kMeanSlope * edges / rise : 0;
  relief.elevation = surface_of(extent, workers, [&](int x, int y) {
    const double height = (double{relief.elevation(x, y)} - lowest) * scale;
    return relief.open(x, y) != 0 ? std::min(height, double{kHighest}) : 0;
  });
  raise_unknown(relief);
  return relief;
}

}  // namespace hollow
