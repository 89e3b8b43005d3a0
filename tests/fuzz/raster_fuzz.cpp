// GeoTIFF and PNG: what the readers do with the sizes and samples that the libraries report.

#include "fuzz.hpp"
#include "hollow/io/raster/elevation_file.hpp"

void hollow::fuzz::try_input(std::string_view bytes) {
  if (elevation_extension(bytes) != "asc") try_survey("world.elevation", bytes);
}
