#include "hollow/io/raster/georeference.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/core/numbers/maths.hpp"
#include "hollow/core/text.hpp"

namespace hollow {
namespace {

/// Cells this near to square, or to upright, are taken as they are.
constexpr double kCellTolerance = 0.01;

/// No survey in metres or feet has such a cell: under 0.01, or whole arc seconds but not a round
/// decimal, as 0.0166667 is.
bool is_angular_step(double step) {
  const auto is_whole = [](double value, double margin) {
    return std::abs(value - std::round(value)) < margin;
  };
  step = std::abs(step);
  return step < 0.01 || (step < 1 && is_whole(step * 3600, 0.01) && !is_whole(step * 1e4, 1e-3));
}

bool looks_like_degrees(Extent stored, const Georeference::Transform& to) {
  const auto spans = [](double from, double step, int cells, double least, double most) {
    // A global grid overhangs by half a cell.
    const double end = from + step * cells;
    return is_angular_step(step) && std::min(from, end) >= least - std::abs(step) &&
           std::max(from, end) <= most + std::abs(step);
  };
  return spans(to.x, to.x_by_column, stored.width, -180, 360) &&
         spans(to.y, to.y_by_row, stored.height, -90, 90);
}

/// The length of a degree of longitude against one of latitude, in the middle of the grid.
double longitude_share(Extent stored, const Georeference& place, const Georeference::Transform& to,
                       const std::string& origin) {
  using enum Georeference::Units;
  if (place.units == lengths || (place.units == unstated && !looks_like_degrees(stored, to)))
    return 1;
  const double turns = (to.y + to.y_by_row * stored.height / 2) / place.turn;
  if (std::isnan(turns) || std::abs(turns) >= 0.25) {
    throw InputError(
        std::format("{}: it claims to lie at latitude {}; give it its true coordinate system, as "
                    "with gdal_translate -a_srs",
                    origin, number_text(turns * 360)));
  }
  constexpr std::int64_t kTurn = std::int64_t{1} << 40U;
  return sine_of_turn(static_cast<std::int64_t>((0.25 - std::abs(turns)) * kTurn), kTurn);
}

}  // namespace

RasterLayout layout_of(Extent stored, const Georeference& place, const std::string& origin) {
  // To GDAL the identity means that a file has no place, and not that south is first.
  if (!place.transform || *place.transform == Georeference::Transform{}) return {stored};
  const Georeference::Transform& to = *place.transform;
  const double across = std::abs(to.x_by_column);
  const double down = std::abs(to.y_by_row);
  if (std::abs(to.y_by_column) > kCellTolerance * across ||
      std::abs(to.x_by_row) > kCellTolerance * down) {
    throw InputError(std::format(
        "{0}: its grid is rotated or sheared; put north at the top with: gdalwarp -r bilinear "
        "-dstalpha {0} upright.tif",
        origin));
  }
  if (!std::isnormal(across / down) || !std::isfinite(to.x_by_row + to.y_by_column)) {
    throw InputError(std::format("{}: its cells measure {} by {}, which is no size", origin,
                                 number_text(across), number_text(down)));
  }
  const double shape = across / down * longitude_share(stored, place, to, origin);
  RasterLayout layout{stored, to.x_by_column < 0, to.y_by_row > 0};
  if (shape < 1 - kCellTolerance)
    layout.extent.width = std::max(1, nearest_whole(stored.width * shape));
  if (shape > 1 + kCellTolerance)
    layout.extent.height = std::max(1, nearest_whole(stored.height / shape));
  return layout;
}

}  // namespace hollow
