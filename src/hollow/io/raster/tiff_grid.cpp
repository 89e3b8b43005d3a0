// What a GeoTIFF's images and tags mean, by GDAL's rules.

#include <tiffio.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <numbers>
#include <utility>
#include <vector>

#include "hollow/io/raster/raster.hpp"
#include "hollow/io/raster/raster_text.hpp"
#include "hollow/io/raster/tiff_band.hpp"

namespace hollow {
namespace {

constexpr ttag_t kPixelScaleTag = 33550;
constexpr ttag_t kTiePointsTag = 33922;
constexpr ttag_t kTransformationTag = 34264;
constexpr ttag_t kGeoKeysTag = 34735;

enum class GeoKey : std::uint16_t {
  model = 1024,
  geographic_system = 2048,
  angular_unit = 2054,
  projected_system = 3072,
  vertical_system = 4096,
};

/// The key's code, or 0.
int geo_key(const Tiff& tiff, GeoKey key) {
  const std::span<const std::uint16_t> keys = tiff.shorts(kGeoKeysTag);
  for (std::size_t at = 4; at + 4 <= keys.size(); at += 4) {
    if (keys[at] == std::to_underlying(key) && keys[at + 1] == 0) return keys[at + 3];
  }
  return 0;
}

std::optional<Georeference::Transform> transform_of(const Tiff& tiff) {
  const std::span<const double> scale = tiff.doubles(kPixelScaleTag);
  const std::span<const double> tie = tiff.doubles(kTiePointsTag);
  if (scale.size() >= 2 && scale[0] != 0 && scale[1] != 0 && tie.size() >= 6) {
    // GDAL takes north to be up here even if the scale is negative.
    const double down = -std::abs(scale[1]);
    return {{tie[3] - tie[0] * scale[0], scale[0], 0, tie[4] - tie[1] * down, 0, down}};
  }
  if (const std::span<const double> matrix = tiff.doubles(kTransformationTag); matrix.size() == 16)
    return {{matrix[3], matrix[0], matrix[1], matrix[7], matrix[4], matrix[5]}};
  if (tie.size() > 6)
    tiff.refuse("it is placed by ground control points; put it on a grid with gdalwarp");
  return std::nullopt;
}

Georeference place_of_tiff(const Tiff& tiff) {
  constexpr int kGeographicModel = 2;
  constexpr int kRadian = 9101;
  constexpr int kArcMinute = 9103;
  constexpr int kArcSecond = 9104;
  constexpr int kGrad = 9105;
  constexpr int kGon = 9106;
  Georeference place{transform_of(tiff)};
  const int model = geo_key(tiff, GeoKey::model);
  if (model != kGeographicModel && (model != 0 || geo_key(tiff, GeoKey::projected_system) != 0)) {
    place.units = Georeference::Units::lengths;
  } else if (model != 0 || geo_key(tiff, GeoKey::geographic_system) != 0) {
    place.units = Georeference::Units::angles;
    const int unit = geo_key(tiff, GeoKey::angular_unit);
    if (unit == kRadian) place.turn = 2 * std::numbers::pi;
    if (unit == kArcMinute) place.turn = 360 * 60;
    if (unit == kArcSecond) place.turn = 360 * 3600;
    if (unit == kGrad || unit == kGon) place.turn = 400;
  }
  return place;
}

std::optional<double> no_data_of(const Tiff& tiff) {
  const std::string_view text = tiff.text(TIFFTAG_GDAL_NODATA);
  if (const std::vector<double> tagged = raster_numbers(text); !tagged.empty()) return tagged[0];
  // Windows spells a NaN 1.#QNAN.
  if (text.contains('#')) return std::numeric_limits<double>::quiet_NaN();
  return xml_number(tiff.text(TIFFTAG_GDAL_METADATA), "item", {R"(name="nodata_values")"});
}

void read_scale(const Tiff& tiff, RasterHeader& header) {
  const std::string_view notes = tiff.text(TIFFTAG_GDAL_METADATA);
  const auto scale = xml_number(notes, "item", {R"(sample="0")", R"(role="scale")"});
  const auto offset = xml_number(notes, "item", {R"(sample="0")", R"(role="offset")"});
  header.scale = scale.value_or(1);
  header.offset = offset.value_or(0);
  // A file with a vertical coordinate system keeps them beside its other axes.
  const std::span<const double> axes = tiff.doubles(kPixelScaleTag);
  const std::span<const double> tie = tiff.doubles(kTiePointsTag);
  if (!scale && !offset && geo_key(tiff, GeoKey::vertical_system) != 0 && axes.size() >= 3 &&
      axes[2] != 0 && tie.size() >= 6) {
    header.scale = axes[2];
    header.offset = tie[5] - tie[2] * axes[2];
  }
}

/// A table that shades each index a lighter grey than the last shows heights as they are stored.
bool has_colour_table(const Tiff& tiff) {
  const std::uint16_t* red = nullptr;
  const std::uint16_t* green = nullptr;
  const std::uint16_t* blue = nullptr;
  const int bits = tiff.short_tag(TIFFTAG_BITSPERSAMPLE);
  if (bits > 16 || TIFFGetField(tiff.get(), TIFFTAG_COLORMAP, &red, &green, &blue) == 0)
    return false;
  for (int index = 0; index < 1 << bits; ++index) {
    if (red[index] != green[index] || red[index] != blue[index] ||
        (index > 0 && red[index] <= red[index - 1]))
      return true;
  }
  return false;
}

bool has_alpha_band(const Tiff& tiff) {
  std::uint16_t count = 0;
  const std::uint16_t* kinds = nullptr;
  return tiff.short_tag(TIFFTAG_SAMPLESPERPIXEL) == 2 &&
         TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds) != 0 && count == 1 &&
         kinds[0] != EXTRASAMPLE_UNSPECIFIED;
}

void check_holds_heights(const Tiff& tiff) {
  if (const int bands = tiff.short_tag(TIFFTAG_SAMPLESPERPIXEL);
      bands != 1 && !has_alpha_band(tiff)) {
    tiff.refuse(std::format(
        "it has {} bands, but heights come in one; export the band that holds them", bands));
  }
  if (has_colour_table(tiff)) {
    tiff.refuse(
        "it has a colour table, so its numbers stand for colours and not heights; export the "
        "heights that it was drawn from");
  }
  // GDAL ignores this tag and picture viewers obey it, so there is no telling which was meant.
  if (tiff.short_tag(TIFFTAG_ORIENTATION) != ORIENTATION_TOPLEFT) {
    tiff.refuse(
        "its orientation tag says that it is stored flipped or turned; export it with north at the "
        "top");
  }
}

/// Which of a file's images hold the heights and their mask. Overviews may come before either.
struct TiffImages {
  int heights = 0;
  std::optional<int> mask;
};

TiffImages images_of(std::string_view bytes, const std::string& origin) {
  constexpr std::size_t kMostImages = 256;
  struct Image {
    std::uint32_t role;
    std::pair<std::uint32_t, std::uint32_t> size;
  };
  Tiff tiff(bytes, origin);
  std::vector<Image> images;
  do {
    const std::uint32_t mask =
        tiff.short_tag(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_MASK ? FILETYPE_MASK : 0;
    images.push_back(
        {(tiff.long_tag(TIFFTAG_SUBFILETYPE) | mask) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK),
         {tiff.long_tag(TIFFTAG_IMAGEWIDTH), tiff.long_tag(TIFFTAG_IMAGELENGTH)}});
  } while (images.size() < kMostImages && tiff.next_image());

  // The first image at full size, or else the first overview.
  const auto heights = std::ranges::min_element(images, {}, &Image::role);
  if (heights->role >= FILETYPE_MASK) tiff.refuse("it holds a mask, but no heights");
  const auto mask = std::ranges::find_if(images, [&](const Image& image) {
    return image.role >= FILETYPE_MASK && image.size == heights->size;
  });
  TiffImages found{static_cast<int>(heights - images.begin())};
  if (mask != images.end()) found.mask = static_cast<int>(mask - images.begin());
  return found;
}

RasterHeader header_of_heights(const Tiff& tiff, const std::string& origin) {
  check_holds_heights(tiff);
  RasterHeader header{checked_raster_extent(tiff.long_tag(TIFFTAG_IMAGEWIDTH),
                                            tiff.long_tag(TIFFTAG_IMAGELENGTH), origin),
                      place_of_tiff(tiff), no_data_of(tiff)};
  read_scale(tiff, header);
  return header;
}

RasterHeader tiff_header(std::string_view bytes, const std::string& origin) {
  return header_of_heights(Tiff(bytes, origin, images_of(bytes, origin).heights), origin);
}

void read_tiff_rows(std::string_view bytes, const std::string& origin, const RowSink& sink) {
  const TiffImages images = images_of(bytes, origin);
  const RasterHeader header = header_of_heights(Tiff(bytes, origin, images.heights), origin);
  // GDAL leaves out blocks that hold only the no-data value, or only zeros if there is none.
  constexpr double kNone = std::numeric_limits<double>::quiet_NaN();
  TiffBand heights(bytes, origin, images.heights, 0, header.no_data ? kNone : 0);
  if (!heights.is_stored()) heights.file().refuse("it is empty: none of its blocks is stored");
  std::vector<std::unique_ptr<TiffBand>> masks;
  if (has_alpha_band(heights.file()))
    masks.push_back(std::make_unique<TiffBand>(bytes, origin, images.heights, 1, 0));
  if (images.mask) masks.push_back(std::make_unique<TiffBand>(bytes, origin, *images.mask, 0, 0));

  const bool whole = heights.file().short_tag(TIFFTAG_SAMPLEFORMAT) != SAMPLEFORMAT_IEEEFP;
  const double no_data = header.no_data.value_or(kNone);
  const double whole_no_data = std::trunc(no_data);
  std::vector<float> row(header.extent.width);
  for (int y = 0; y < header.extent.height; ++y) {
    std::ranges::transform(heights.next_row(), row.begin(), [&](double sample) {
      return height_of(sample, whole ? sample == whole_no_data : is_nearly(sample, no_data));
    });
    for (const auto& mask : masks) {
      std::ranges::transform(row, mask->next_row(), row.begin(), [](float height, double shown) {
        return height_of(height, shown == 0);
      });
    }
    sink({row, y});
  }
}

}  // namespace

constexpr RasterFormat kTiffGrid{"tif", tiff_header, read_tiff_rows};

}  // namespace hollow
