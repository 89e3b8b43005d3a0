#pragma once

#include <string>
#include <string_view>

#include "hollow/ground/relief.hpp"

namespace hollow {

/// Reads an ESRI ASCII grid, a GeoTIFF or a PNG, whichever the bytes are. Cells with no data are
/// not open. `origin` names the file in messages. Throws InputError.
Relief parse_elevation(std::string_view bytes, const std::string& origin);

/// "asc", "tif" or "png".
std::string_view elevation_extension(std::string_view bytes);

// The three readers give a height for each cell, and NaN where there is no data.
Surface parse_ascii_grid(std::string_view text, const std::string& origin);
Surface parse_tiff_grid(std::string_view bytes, const std::string& origin);
Surface parse_png_grid(std::string_view bytes, const std::string& origin);

/// A stored sample as a height: NaN if it is the no-data value, or one that no land has.
float height_of(double sample, double no_data);

}  // namespace hollow
