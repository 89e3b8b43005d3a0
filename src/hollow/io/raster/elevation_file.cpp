#include "hollow/io/raster/elevation_file.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/core/numbers/maths.hpp"
#include "hollow/core/text.hpp"
#include "hollow/io/raster/raster.hpp"
#include "hollow/io/raster/row_gatherer.hpp"
#include "hollow/io/raster/tiff_file.hpp"
#include "hollow/io/raster/void_marks.hpp"

namespace hollow {
namespace {

bool fits_a_valley(Extent extent) {
  return std::max(extent.width, extent.height) <= kLongestSide && extent.cells() <= kMostCells;
}

/// Twice the size asked for while that is small, and otherwise that size, as far as the file's own
/// detail and the limits allow.
Extent reduced_extent(Extent own, Count width, Count height) {
  constexpr double kModestSide = 2048;
  const double asked = std::max(static_cast<double>(width.value_or(1)) / own.width,
                                static_cast<double>(height.value_or(1)) / own.height);
  const double longest = std::max(own.width, own.height);
  const double share =
      std::min({std::max(asked, std::min(2 * asked, kModestSide / longest)), 1.0,
                kLongestSide / longest, std::sqrt(double{kMostCells} / own.cells())});
  Extent extent{std::max(1, nearest_whole(own.width * share)),
                std::max(1, nearest_whole(own.height * share))};
  while (!fits_a_valley(extent)) --(extent.width > extent.height ? extent.width : extent.height);
  return extent;
}

Surface laid_out(std::string_view bytes, const std::string& origin, const RasterHeader& header,
                 const RasterLayout& layout) {
  if (!std::isnormal(header.scale) || !std::isfinite(header.offset)) {
    throw InputError(std::format("{}: a scale of {} and an offset of {} leave it no heights",
                                 origin, number_text(header.scale), number_text(header.offset)));
  }
  RowGatherer gatherer(header.extent, layout);
  VoidMarks marks;
  const RowSink sink = [&](const RasterRow& row) {
    marks.screen(row.samples);
    // A positive scale only changes the unit, which does not count.
    if (header.scale < 0) {
      for (float& sample : row.samples)
        sample = height_of(sample * header.scale + header.offset, false);
    }
    gatherer.add(row);
  };
  raster_format_of(bytes).read(bytes, origin, sink);
  if (marks.reconsider()) {
    gatherer = RowGatherer(header.extent, layout);
    raster_format_of(bytes).read(bytes, origin, sink);
  }
  return gatherer.surface();
}

Relief surveyed_relief(Surface heights, const std::string& origin) {
  Relief relief{std::move(heights), {}};
  relief.open = Mask(relief.elevation.extent());
  for (Cell cell = 0; cell < relief.open.extent().cells(); ++cell) {
    float& height = relief.elevation[cell];
    relief.open[cell] = static_cast<std::uint8_t>(!std::isnan(height));
    height = relief.open[cell] != 0 ? height + 0.0F : 0;
  }
  if (std::ranges::max(relief.open) == 0)
    throw InputError(std::format("{}: every cell is no-data", origin));
  return relief;
}

}  // namespace

std::string_view elevation_extension(std::string_view bytes) {
  return raster_format_of(bytes).extension;
}

Elevation parse_elevation(std::string_view bytes, const std::string& origin, Count width,
                          Count height) {
  const RasterHeader header = raster_format_of(bytes).header(bytes, origin);
  RasterLayout layout = layout_of(header.extent, header.place, origin);
  if (fits_a_valley(header.extent))
    return {surveyed_relief(laid_out(bytes, origin, header, layout), origin), {}};
  if (!width && !height) {
    throw InputError(
        std::format("{} is {}x{} cells, but a valley's side is at most {} and its area at most "
                    "8192x8192; set world.width, and the grid is averaged down to it",
                    origin, header.extent.width, header.extent.height, kLongestSide));
  }
  layout.extent = reduced_extent(layout.extent, width, height);
  std::string reduced = float_tiff(laid_out(bytes, origin, header, layout));
  // The relief comes from the small file, so that the two cannot differ.
  Surface heights = laid_out(reduced, origin, {layout.extent}, {layout.extent});
  return {surveyed_relief(std::move(heights), origin), std::move(reduced)};
}

}  // namespace hollow
