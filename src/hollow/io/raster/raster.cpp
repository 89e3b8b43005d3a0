#include "hollow/io/raster/raster.hpp"

#include <algorithm>
#include <format>

#include "hollow/core/error.hpp"

namespace hollow {

const RasterFormat& raster_format_of(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return kPngGrid;
  return bytes.starts_with("II") || bytes.starts_with("MM") ? kTiffGrid : kAsciiGrid;
}

Extent checked_raster_extent(std::int64_t width, std::int64_t height, const std::string& origin) {
  if (std::min(width, height) < 1 || std::max(width, height) > kLongestRasterSide ||
      width * height > std::int64_t{kLargestRasterSquare} * kLargestRasterSquare) {
    throw InputError(std::format(
        "{0} is {1}x{2} cells, but a side must be from 1 to {3} and the area at most {4}x{4}; crop "
        "it or shrink it, as with gdal_translate -r average -outsize 2048 0",
        origin, width, height, kLongestRasterSide, kLargestRasterSquare));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace hollow
