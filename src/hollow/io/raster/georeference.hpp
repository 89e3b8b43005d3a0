#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "hollow/core/layout/grid.hpp"

namespace hollow {

/// Where a raster's cells lie on the map.
struct Georeference {
  /// GDAL's geotransform, in its order. `x` and `y` are the outer corner of the first cell.
  struct Transform {
    double x = 0;
    double x_by_column = 1;
    double x_by_row = 0;
    double y = 0;
    double y_by_column = 0;
    double y_by_row = 1;

    friend bool operator==(const Transform&, const Transform&) = default;
  };
  enum class Units : std::uint8_t { unstated, lengths, angles };

  std::optional<Transform> transform;
  Units units = Units::unstated;
  /// How many of the units make a full turn, if they are angles.
  double turn = 360;
};

/// How to lay out a raster so that north is up and its cells are square on the ground.
struct RasterLayout {
  /// No larger than the stored extent: the side with the finer cells shrinks.
  Extent extent;
  bool east_first = false;
  bool south_first = false;

  friend bool operator==(const RasterLayout&, const RasterLayout&) = default;
};

/// Throws InputError if the grid is rotated or is not on the Earth.
RasterLayout layout_of(Extent stored, const Georeference& place, const std::string& origin);

}  // namespace hollow
