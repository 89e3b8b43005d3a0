#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hollow/core/parameter.hpp"
#include "hollow/ground/relief.hpp"
#include "hollow/platform/file.hpp"

namespace hollow {

struct Elevation {
  /// North is up and the cells are square. Those with no data are not open.
  Relief relief;
  /// If the grid was past the limits on a valley: a small file that reads as the same relief.
  std::optional<std::string> reduced;
};

/// Reads an ESRI ASCII grid, a GeoTIFF or a PNG, whichever the bytes are. `origin` names the file
/// in messages. `width` and `height` are the valley's, and matter only to a grid past the limits on
/// a valley, which needs one of them and is averaged down as it is read. Throws InputError.
Elevation parse_elevation(std::string_view bytes, const std::string& origin, Count width = {},
                          Count height = {});

/// Throws InputError if a file beside `raster`, whose content is `bytes`, changes what it means.
void check_sidecars(const Path& raster, std::string_view bytes);

/// "asc", "tif" or "png".
std::string_view elevation_extension(std::string_view bytes);

}  // namespace hollow
