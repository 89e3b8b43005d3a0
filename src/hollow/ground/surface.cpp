#include "hollow/ground/surface.hpp"

#include <algorithm>
#include <limits>
#include <numbers>
#include <vector>

namespace hollow {
namespace {

void average_along_rows(const Surface& from, int radius, const Workers& workers, Surface& to) {
  const Extent extent = from.extent();
  workers.each(extent.height, [&](int y) {
    double sum = 0;
    for (int x = -radius; x < radius; ++x) sum += from.nearest(x, y);
    for (int x = 0; x < extent.width; ++x) {
      sum += from.nearest(x + radius, y);
      to(x, y) = static_cast<float>(sum / (2 * radius + 1));
      sum -= from.nearest(x - radius, y);
    }
  });
}

void average_along_columns(const Surface& from, int radius, const Workers& workers, Surface& to) {
  constexpr int kColumns = 256;
  const Extent extent = from.extent();
  workers.each((extent.width + kColumns - 1) / kColumns, [&](int block) {
    const int left = block * kColumns;
    std::vector<double> sums(std::min(kColumns, extent.width - left));
    const auto add_row = [&](int y, double sign) {
      const float* const row = &from.nearest(left, y);
      for (std::size_t x = 0; x < sums.size(); ++x) sums[x] += sign * row[x];
    };
    for (int y = -radius; y < radius; ++y) add_row(y, 1);
    for (int y = 0; y < extent.height; ++y) {
      add_row(y + radius, 1);
      std::ranges::transform(sums, &to(left, y), [&](double sum) {
        return static_cast<float>(sum / (2 * radius + 1));
      });
      add_row(y - radius, -1);
    }
  });
}

}  // namespace

Surface blurred(Surface surface, int radius, const Workers& workers) {
  Surface between(surface.extent());
  for (int pass = 0; pass < 2; ++pass) {
    average_along_rows(surface, radius, workers, between);
    average_along_columns(between, radius, workers, surface);
  }
  return surface;
}

Surface ranked(const Surface& surface, const Mask& among) {
  const Cell cells = surface.extent().cells();
  float lowest = std::numeric_limits<float>::max();
  float highest = std::numeric_limits<float>::lowest();
  for (Cell cell = 0; cell < cells; ++cell) {
    if (among[cell] == 0) continue;
    lowest = std::min(lowest, surface[cell]);
    highest = std::max(highest, surface[cell]);
  }

  // A histogram ranks in two passes where a sort would take many.
  const int bins = std::min(1 << 16, 16 * cells);
  const double scale = highest > lowest ? (bins - 1) / (double{highest} - lowest) : 0;
  const auto bin_of = [&](Cell cell) {
    return static_cast<int>((double{surface[cell]} - lowest) * scale);
  };
  std::vector<Cell> below(bins + 1);
  for (Cell cell = 0; cell < cells; ++cell) {
    if (among[cell] != 0) ++below[bin_of(cell) + 1];
  }
  for (int bin = 0; bin < bins; ++bin) below[bin + 1] += below[bin];

  Surface rank(surface.extent());
  for (Cell cell = 0; cell < cells; ++cell) {
    if (among[cell] == 0) continue;
    const int bin = bin_of(cell);
    rank[cell] = static_cast<float>(0.5 * (below[bin] + below[bin + 1]) / below.back());
  }
  return rank;
}

Surface climbed(Surface surface, float slope, const Mask& fixed) {
  const Extent extent = surface.extent();
  const float diagonal = slope * std::numbers::sqrt2_v<float>;
  const auto relax = [&](int x, int y, int back) {
    if (fixed(x, y) != 0) return;
    surface(x, y) = std::min(
        {surface(x, y), surface.nearest(x + back, y) + slope, surface.nearest(x, y + back) + slope,
         surface.nearest(x - 1, y + back) + diagonal, surface.nearest(x + 1, y + back) + diagonal});
  };
  extent.region().each([&](int x, int y) { relax(x, y, -1); });
  extent.region().each(
      [&](int x, int y) { relax(extent.width - 1 - x, extent.height - 1 - y, 1); });
  return surface;
}

Surface distance_from(const Mask& sources) {
  const Extent extent = sources.extent();
  Surface distance(extent);
  std::ranges::transform(sources, distance.begin(), [&](std::uint8_t source) {
    return source != 0 ? 0 : static_cast<float>(extent.width + extent.height);
  });
  return climbed(std::move(distance), 1, sources);
}

}  // namespace hollow
