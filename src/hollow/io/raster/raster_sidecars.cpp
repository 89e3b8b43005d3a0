// GDAL lets files beside a raster change its meaning. A run folder keeps the raster alone, so such
// a file is refused, with the command that folds it in.

#include <cmath>
#include <format>
#include <vector>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
#include "hollow/io/raster/elevation_file.hpp"
#include "hollow/io/raster/raster.hpp"
#include "hollow/io/raster/raster_text.hpp"

namespace hollow {
namespace {

struct Sidecar {
  Path path;
  std::string text;
};

/// The first file that is `stem` and one of `endings`, in either case.
std::optional<Path> path_beside(const Path& stem, const std::vector<std::string>& endings) {
  for (const std::string& ending : endings) {
    std::string upper = ending;
    for (char& letter : upper) letter -= letter >= 'a' && letter <= 'z' ? 'a' - 'A' : 0;
    for (const std::string& name : {stem.string() + ending, stem.string() + upper}) {
      if (std::error_code unseen; std::filesystem::is_regular_file(name, unseen)) return name;
    }
  }
  return std::nullopt;
}

std::optional<Sidecar> sidecar_beside(const Path& stem, const std::vector<std::string>& endings) {
  constexpr std::size_t kLargestSidecar = std::size_t{64} << 20U;
  return path_beside(stem, endings).transform([](const Path& path) {
    std::string text = read_file(path, kLargestSidecar);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    return Sidecar{path, std::move(text)};
  });
}

[[noreturn]] void refuse_sidecar(const Path& raster, const Path& sidecar, std::string_view effect,
                                 const std::string& options = "") {
  throw InputError(std::format(
      "{0}: {1} {2}, but files beside a raster are not read; fold it in with: gdal_translate "
      "--config GDAL_TIFF_INTERNAL_MASK YES {3}\"{0}\" whole.tif",
      raster.string(), sidecar.filename().string(), effect, options));
}

/// Takes the units from a coordinate system in WKT, or in ArcInfo's older form.
void take_units(std::string_view system, Georeference& place) {
  const std::string text = lower_cased(system);
  if (text.contains("projcs") || text.contains("projcrs") || text.contains("local_cs") ||
      (text.starts_with("projection") && !text.contains("geographic"))) {
    place.units = Georeference::Units::lengths;
  } else if (text.contains("geog") || text.contains("geodcrs")) {
    place.units = Georeference::Units::angles;
    place.turn = text.contains("\"grad\"") ? 400 : 360;
  }
}

void check_band_notes(const Path& raster, const Sidecar& notes, const RasterHeader& header) {
  const std::optional<double> no_data = xml_number(notes.text, "nodatavalue");
  if (no_data && !std::isnan(height_of(*no_data, false)) &&
      !(header.no_data && is_nearly(*no_data, *header.no_data))) {
    refuse_sidecar(raster, notes.path, std::format("makes {} mean no data", number_text(*no_data)));
  }
  const std::optional<double> scale = xml_number(notes.text, "scale");
  if (scale && (*scale < 0) != (header.scale < 0))
    refuse_sidecar(raster, notes.path,
                   std::format("scales the heights by {}", number_text(*scale)));
  if (xml_text(notes.text, "gcp"))
    refuse_sidecar(raster, notes.path, "places it by ground control points");
}

/// Nothing if the grid cannot be laid out.
std::optional<RasterLayout> layout_if_any(Extent extent, const Georeference& place) {
  try {
    return layout_of(extent, place, "");
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::optional<Sidecar> world_file_of(const Path& raster) {
  const std::string ending = lower_cased(raster.extension().string());
  std::vector<std::string> endings;
  if (ending.size() > 2) endings = {std::format(".{}{}w", ending[1], ending.back()), ending + "w"};
  endings.emplace_back(".wld");
  return sidecar_beside(Path(raster).replace_extension(), endings);
}

}  // namespace

void check_sidecars(const Path& raster, std::string_view bytes) {
  if (const auto mask = path_beside(raster, {".msk"}))
    refuse_sidecar(raster, *mask, "masks some of its cells");
  const auto notes = sidecar_beside(raster, {".aux.xml"});
  const auto world = world_file_of(raster);
  const auto system = sidecar_beside(Path(raster).replace_extension(), {".prj"});
  if (!notes && !world && !system) return;

  // As in GDAL, the notes override the raster, and the others only fill in what it lacks.
  const RasterFormat& format = raster_format_of(bytes);
  const RasterHeader header = format.header(bytes, raster.string());
  Georeference place = header.place;
  Path placed_by;
  Path units_by;
  std::string options;
  if (world && !place.transform && &format != &kAsciiGrid) {
    // A world file gives the centre of the first cell.
    if (const std::vector<double> n = raster_numbers(world->text); n.size() >= 6) {
      place.transform = {n[4] - (n[0] + n[2]) / 2, n[0], n[2],
                         n[5] - (n[1] + n[3]) / 2, n[1], n[3]};
      placed_by = world->path;
    }
  }
  if (system && place.units == Georeference::Units::unstated) {
    take_units(system->text, place);
    units_by = system->path;
    // GDAL itself looks for one only beside an ASCII grid.
    if (&format != &kAsciiGrid) options = std::format("-a_srs \"{}\" ", system->path.string());
  }
  if (notes) {
    check_band_notes(raster, *notes, header);
    const auto n = raster_numbers(xml_text(notes->text, "geotransform").value_or(""), ",");
    if (n.size() == 6) {
      place.transform = {n[0], n[1], n[2], n[3], n[4], n[5]};
      placed_by = notes->path;
    }
    if (const auto stated = xml_text(notes->text, "srs")) {
      take_units(*stated, place);
      units_by = notes->path;
    }
  }
  if (layout_if_any(header.extent, place) != layout_if_any(header.extent, header.place)) {
    refuse_sidecar(raster, place.transform == header.place.transform ? units_by : placed_by,
                   "changes which way it faces or the shape of its cells", options);
  }
}

}  // namespace hollow
