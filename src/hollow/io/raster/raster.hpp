#pragma once

// What the readers of ESRI ASCII grids, GeoTIFFs and PNGs have in common.

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "hollow/core/layout/grid.hpp"
#include "hollow/io/raster/georeference.hpp"

namespace hollow {

/// The limits on a file, which may be larger than any valley.
inline constexpr int kLongestRasterSide = 65536;
inline constexpr int kLargestRasterSquare = 24000;

/// What a file says about its samples.
struct RasterHeader {
  Extent extent;
  Georeference place;
  std::optional<double> no_data;
  /// A height is a sample times `scale`, plus `offset`.
  double scale = 1;
  double offset = 0;
};

/// Samples of the stored row `y`, with NaN for no data. An interlaced file gives a row in parts.
struct RasterRow {
  std::span<float> samples;
  int y = 0;
  int first_x = 0;
  int step = 1;
};
using RowSink = std::function<void(const RasterRow&)>;

/// `origin` names the file in messages. Both functions throw InputError.
struct RasterFormat {
  std::string_view extension;
  RasterHeader (*header)(std::string_view bytes, const std::string& origin);
  void (*read)(std::string_view bytes, const std::string& origin, const RowSink& sink);
};
extern const RasterFormat kAsciiGrid;
extern const RasterFormat kPngGrid;
extern const RasterFormat kTiffGrid;

const RasterFormat& raster_format_of(std::string_view bytes);

/// Throws InputError if a file of this size is beyond the limits.
Extent checked_raster_extent(std::int64_t width, std::int64_t height, const std::string& origin);

/// Whether a floating-point sample is the no-data value, which files often round. The margin is
/// GDAL's.
constexpr bool is_nearly(double sample, double no_data) {
  const auto size = [](double value) { return value < 0 ? -value : value; };
  return sample == no_data || size(sample - no_data) < 0x1p-22 * size(sample + no_data);
}

/// A sample as a height: NaN if it is `missing`, or one that no land has.
constexpr float height_of(double sample, bool missing) {
  // Tools mark gaps with the largest float, and do not always say so.
  constexpr double kAbsurd = 1e30;
  return !missing && sample > -kAbsurd && sample < kAbsurd
             ? static_cast<float>(sample)
             : std::numeric_limits<float>::quiet_NaN();
}

}  // namespace hollow
