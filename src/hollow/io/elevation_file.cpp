#include "hollow/io/elevation_file.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>

#include "hollow/core/error.hpp"

namespace hollow {

std::string_view elevation_extension(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return "png";
  return bytes.starts_with("II") || bytes.starts_with("MM") ? "tif" : "asc";
}

float height_of(double sample, double no_data) {
  // Tools mark gaps with the largest float, and do not always say so.
  constexpr double kAbsurd = 1e30;
  static constexpr float kNoHeight = std::numeric_limits<float>::quiet_NaN();
  const auto narrowed = [](double value) {
    return std::abs(value) < kAbsurd ? static_cast<float>(value) : kNoHeight;
  };
  return narrowed(sample) == narrowed(no_data) ? kNoHeight : narrowed(sample);
}

Relief parse_elevation(std::string_view bytes, const std::string& origin) {
  const std::string_view format = elevation_extension(bytes);
  auto* parse = format == "png" ? parse_png_grid : parse_tiff_grid;
  Relief relief{(format == "asc" ? parse_ascii_grid : parse)(bytes, origin), {}};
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

}  // namespace hollow
