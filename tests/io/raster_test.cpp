// What rasters mean. The files in tests/data/rasters were written by GDAL.

#include <png.h>
#include <tiffio.h>

#include <cmath>
#include <format>
#include <map>

#include "hollow/io/raster/elevation_file.hpp"
#include "support/png_bytes.hpp"
#include "support/program.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

using Heights = std::function<double(int, int)>;

constexpr Extent kPlot{40, 24};
constexpr double kVoid = std::numeric_limits<double>::quiet_NaN();
constexpr ttag_t kScale = 33550;
constexpr ttag_t kTies = 33922;
constexpr ttag_t kMatrix = 34264;
constexpr ttag_t kKeys = 34735;

double ramp(int x, int y) { return 10 + x + 4 * y; }
Heights with_corner(double value) {
  return [=](int x, int y) { return x < 16 && y < 16 ? value : ramp(x, y); };
}

Relief relief_in(const std::string& bytes) { return parse_elevation(bytes, "grid").relief; }
std::string refusal_in(const std::string& bytes, Count width = {}) {
  return refusal_of([&] { parse_elevation(bytes, "grid", width); });
}
std::string sample(const std::string& name) {
  return contents(source_path("tests/data/rasters") / name);
}

testing::AssertionResult holds(const Relief& relief, const Heights& heights, Extent extent = kPlot,
                               double margin = 0) {
  const Extent own = relief.open.extent();
  if (own != extent) return testing::AssertionFailure() << own.width << "x" << own.height;
  for (Cell cell = 0; cell < own.cells(); ++cell) {
    const double wanted = heights(cell % own.width, cell / own.width);
    const double found = relief.open[cell] != 0 ? relief.elevation[cell] : kVoid;
    if (std::isnan(wanted) != std::isnan(found) ||
        std::abs(static_cast<float>(wanted) - found) > margin)
      return testing::AssertionFailure() << "cell " << cell << ": " << found << " for " << wanted;
  }
  return testing::AssertionSuccess();
}

bool alike(const Relief& one, const Relief& other) {
  return one.elevation == other.elevation && one.open == other.open;
}

std::string ascii(const std::string& header, const Heights& heights = ramp,
                  const std::string& gap = "nan", Extent extent = kPlot) {
  std::string text = std::format("ncols {}\nnrows {}\n{}", extent.width, extent.height, header);
  extent.region().each([&](int x, int y) {
    text += std::isnan(heights(x, y)) ? gap : std::format("{}", heights(x, y));
    text += x + 1 == extent.width ? '\n' : ' ';
  });
  return text;
}

/// Eight bits deep, with heights as indices if there is a palette.
std::string png(const Heights& heights, Extent extent = kPlot, int interlace = PNG_INTERLACE_NONE,
                const std::vector<png_color>& palette = {}) {
  std::vector<std::vector<png_byte>> rows(extent.height);
  extent.region().each([&](int x, int y) { rows[y].push_back(heights(x, y)); });
  return png_bytes(rows, [&](png_structp file, png_infop info) {
    png_set_IHDR(file, info, extent.width, extent.height, 8,
                 palette.empty() ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_PALETTE, interlace, 0, 0);
    if (!palette.empty()) png_set_PLTE(file, info, palette.data(), std::ssize(palette));
  });
}

struct TiffImage {
  /// A second band is alpha.
  std::vector<Heights> bands = {ramp};
  Extent extent = kPlot;
  std::map<ttag_t, int> numbers;
  std::map<ttag_t, std::string> texts;
  std::map<ttag_t, std::vector<double>> doubles;
  /// Pairs of a key and its code.
  std::vector<std::uint16_t> keys;
  std::vector<std::uint16_t> greys;
  /// The side of a tile, or 0 for strips. A block whose first sample is NaN is left out.
  int tile = 0;
  int strip = 8;
  bool planar = false;
};

TiffImage placed(double across, double down, double top = 0,
                 std::vector<std::uint16_t> keys = {1024, 1}) {
  return {.doubles = {{kMatrix, {across, 0, 0, 0, 0, down, 0, top, 0, 0, 0, 0, 0, 0, 0, 1}}},
          .keys = std::move(keys)};
}

void set_tags(TIFF* file, const TiffImage& image) {
  static std::string name = "tag";
  const auto declare = [&](ttag_t tag, TIFFDataType type) {
    const TIFFFieldInfo info{
        tag,        -1, -1, type, FIELD_CUSTOM, 1, static_cast<unsigned char>(type != TIFF_ASCII),
        name.data()};
    TIFFMergeFieldInfo(file, &info, 1);
  };
  for (const auto& [tag, value] : image.numbers) TIFFSetField(file, tag, value);
  for (const auto& [tag, text] : image.texts) {
    declare(tag, TIFF_ASCII);
    TIFFSetField(file, tag, text.c_str());
  }
  for (const auto& [tag, values] : image.doubles) {
    declare(tag, TIFF_DOUBLE);
    TIFFSetField(file, tag, static_cast<int>(values.size()), values.data());
  }
  if (!image.keys.empty()) {
    std::vector<std::uint16_t> keys = {1, 1, 0, static_cast<std::uint16_t>(image.keys.size() / 2)};
    for (std::size_t at = 0; at < image.keys.size(); at += 2)
      keys.insert(keys.end(), {image.keys[at], 0, 1, image.keys[at + 1]});
    declare(kKeys, TIFF_SHORT);
    TIFFSetField(file, kKeys, static_cast<int>(keys.size()), keys.data());
  }
  const std::uint16_t* const greys = image.greys.data();
  if (!image.greys.empty()) TIFFSetField(file, TIFFTAG_COLORMAP, greys, greys, greys);
  const std::uint16_t alpha = EXTRASAMPLE_UNASSALPHA;
  if (image.bands.size() == 2) TIFFSetField(file, TIFFTAG_EXTRASAMPLES, 1, &alpha);
}

template <class T>
void write_blocks(TIFF* file, const TiffImage& image, std::span<const Heights> bands, int& index) {
  const bool tiled = image.tile != 0;
  const Extent block =
      tiled ? Extent{image.tile, image.tile} : Extent{image.extent.width, image.strip};
  for (int top = 0; top < image.extent.height; top += block.height) {
    for (int left = 0; left < image.extent.width; left += block.width, ++index) {
      if (std::isnan(bands[0](left, top))) continue;
      std::vector<T> samples;
      Region{left, top, left + block.width, top + block.height}.each([&](int x, int y) {
        for (const Heights& band : bands)
          samples.push_back(image.extent.contains(x, y) ? static_cast<T>(band(x, y)) : T{});
      });
      (tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(file, index, samples.data(),
                                                             samples.size() * sizeof(T));
    }
  }
}

class Raster : public InFolder {
 protected:
  template <class T = std::int16_t>
  std::string tiff(std::vector<TiffImage> images) {
    constexpr int kWhole = std::is_signed_v<T> ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT;
    TIFF* file = TIFFOpen(path("grid.tif").c_str(), "w");
    for (TiffImage& image : images) {
      image.numbers.insert(
          {{TIFFTAG_IMAGEWIDTH, image.extent.width},
           {TIFFTAG_IMAGELENGTH, image.extent.height},
           {TIFFTAG_BITSPERSAMPLE, 8 * sizeof(T)},
           {TIFFTAG_SAMPLEFORMAT, std::is_integral_v<T> ? kWhole : SAMPLEFORMAT_IEEEFP},
           {TIFFTAG_SAMPLESPERPIXEL, image.bands.size()},
           {TIFFTAG_PLANARCONFIG, image.planar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG},
           {TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE},
           {TIFFTAG_PHOTOMETRIC,
            image.greys.empty() ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_PALETTE}});
      if (image.tile == 0) image.numbers[TIFFTAG_ROWSPERSTRIP] = image.strip;
      if (image.tile != 0)
        image.numbers[TIFFTAG_TILEWIDTH] = image.numbers[TIFFTAG_TILELENGTH] = image.tile;
      set_tags(file, image);
      const std::size_t together = image.planar ? 1 : image.bands.size();
      int index = 0;
      for (std::size_t band = 0; band < image.bands.size(); band += together)
        write_blocks<T>(file, image, std::span(image.bands).subspan(band, together), index);
      TIFFWriteDirectory(file);
    }
    TIFFClose(file);
    return read("grid.tif");
  }

  template <class T = std::int16_t>
  Relief relief_of(const TiffImage& image) {
    return relief_in(tiff<T>({image}));
  }

  /// What is said of a raster with some files beside it.
  std::string beside(const std::string& name, const std::string& bytes,
                     const std::map<std::string, std::string>& sidecars) {
    for (const auto& [sidecar, text] : sidecars) write(sidecar, text);
    const std::string said = refusal_of([&] { check_sidecars(path(name), bytes); });
    for (const auto& [sidecar, text] : sidecars) std::filesystem::remove(path(sidecar));
    return said;
  }
};

TEST_F(Raster, GdalsFilesReadAsTheirPlainTwins) {
  for (const auto& [odd, plain] :
       std::map<std::string, std::string>{{"clipped-by-mask.tif", "clipped.tif"},
                                          {"clipped-untagged.tif", "clipped.tif"},
                                          {"hills-south-up.tif", "hills.tif"},
                                          {"hills-negative-scale.tif", "hills.tif"},
                                          {"coast-sparse.tif", "coast.tif"}}) {
    EXPECT_TRUE(alike(relief_in(sample(odd)), relief_in(sample(plain)))) << odd;
  }
}

TEST_F(Raster, AConeInDegreesIsRound) {
  const Relief cone = relief_in(sample("cone-at-60-north.tif"));
  // Its peak lies a quarter of a cell off the diagonal.
  EXPECT_TRUE(holds(cone, [&](int x, int y) { return cone.elevation(y, x); }, {40, 40}, 6));
}

TEST_F(Raster, AnAlphaBandMasksHoweverItIsStored) {
  for (const int tile : {0, 16}) {
    for (const bool planar : {false, true}) {
      const TiffImage image{.bands = {ramp, with_corner(0)}, .tile = tile, .planar = planar};
      EXPECT_TRUE(holds(relief_of<std::uint8_t>(image), with_corner(kVoid)));
      EXPECT_TRUE(holds(relief_of<float>(image), with_corner(kVoid)));
    }
  }
  EXPECT_THAT(refusal_in(tiff({{.bands = {ramp, ramp, ramp},
                                .numbers = {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB}},
                                .planar = true}})),
              HasSubstr("it has 3 bands"));
}

TEST_F(Raster, OverviewsAndMasksMayComeInAnyOrder) {
  const TiffImage overview{.extent = {20, 12},
                           .numbers = {{TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE}}};
  const TiffImage mask{
      .bands = {with_corner(kVoid)}, .numbers = {{TIFFTAG_SUBFILETYPE, FILETYPE_MASK}}, .tile = 16};
  const std::vector<TiffImage> images = {{}, overview, mask};
  std::array order = {0, 1, 2};
  do {
    EXPECT_TRUE(
        holds(relief_in(tiff<std::uint8_t>({images[order[0]], images[order[1]], images[order[2]]})),
              with_corner(kVoid)));
  } while (std::ranges::next_permutation(order).found);
  EXPECT_THAT(refusal_in(tiff<std::uint8_t>({mask})), HasSubstr("a mask, but no heights"));
}

TEST_F(Raster, AnUndeclaredMarkFarFromTheHeightsIsAVoid) {
  for (const double mark : {-32768, -32767, -9999, -999, -99999, 32767, 65535, -2147483647}) {
    EXPECT_TRUE(holds(relief_of<std::int32_t>({.bands = {with_corner(mark)}}), with_corner(kVoid)))
        << mark;
    EXPECT_TRUE(holds(relief_in(ascii("nodata_value -1\n", with_corner(mark))), with_corner(kVoid)))
        << mark;
  }
}

TEST_F(Raster, AMarkAmongTheHeightsIsAHeight) {
  const Heights trench = [](int x, int y) { return -9999 + x + y; };
  EXPECT_TRUE(holds(relief_of({.bands = {trench}}), trench));
  const Heights stretched = [](int x, int y) { return 65535 - 1000 * (x + y); };
  EXPECT_TRUE(holds(relief_of<std::uint16_t>({.bands = {stretched}}), stretched));
  const auto holed = [&](double hole) {
    return [=](int x, int y) { return x == 5 ? hole : trench(x, y); };
  };
  EXPECT_TRUE(holds(relief_of({.bands = {holed(-32768)}}), holed(kVoid)));
}

TEST_F(Raster, ABlockLeftOutIsNoDataOrZero) {
  TiffImage image{.bands = {with_corner(kVoid)}, .tile = 16};
  EXPECT_TRUE(holds(relief_of(image), with_corner(0)));
  for (const char* no_data : {"-5", "nan"}) {
    image.texts[TIFFTAG_GDAL_NODATA] = no_data;
    EXPECT_TRUE(holds(relief_of<float>(image), with_corner(kVoid)));
  }
  const auto strips = [](double gap) {
    return [=](int x, int y) { return y / 8 == 1 ? gap : ramp(x, y); };
  };
  EXPECT_TRUE(holds(relief_of({.bands = {strips(kVoid)}}), strips(0)));
}

TEST_F(Raster, NoDataIsComparedInTheSamplesOwnType) {
  const auto tagged = [](double corner, const char* no_data) {
    return TiffImage{.bands = {with_corner(corner)}, .texts = {{TIFFTAG_GDAL_NODATA, no_data}}};
  };
  EXPECT_TRUE(holds(relief_of<std::int32_t>(tagged(16777216, "16777217")), with_corner(16777216)));
  EXPECT_TRUE(holds(relief_of<float>(tagged(-88.8, "-88.8")), with_corner(kVoid)));
  EXPECT_TRUE(holds(relief_of<float>(tagged(-88.8, " -88,80001")), with_corner(kVoid)));
  EXPECT_TRUE(holds(relief_of<std::uint8_t>(tagged(255, "-1")), with_corner(255)));
  EXPECT_TRUE(holds(relief_in(ascii("nodata_value 16777217\n", with_corner(16777216))),
                    with_corner(16777216)));
}

TEST_F(Raster, AsciiGapsMayBeWords) {
  for (const std::string word : {"null", "NULL", "-1.#IND", "1.#QNAN0", "-inf"}) {
    EXPECT_TRUE(holds(relief_in(ascii("", with_corner(kVoid), word)), with_corner(kVoid))) << word;
  }
  for (const std::string word : {"null", "NA", "*"}) {
    EXPECT_TRUE(holds(relief_in(ascii("NODATA_value " + word + "\n", with_corner(kVoid), word)),
                      with_corner(kVoid)))
        << word;
  }
}

TEST_F(Raster, NorthIsPutUpAndWestLeft) {
  const Heights south = [](int x, int y) { return ramp(x, kPlot.height - 1 - y); };
  const Heights east = [](int x, int y) { return ramp(kPlot.width - 1 - x, y); };
  const auto scaled = [](double across, double down) {
    return TiffImage{.doubles = {{kScale, {across, down, 0}}, {kTies, {0, 0, 0, 500, 500, 0}}}};
  };
  EXPECT_TRUE(holds(relief_of(placed(30, 30)), south));
  EXPECT_TRUE(holds(relief_of(placed(-30, -30)), east));
  EXPECT_TRUE(holds(relief_of(scaled(-30, 30)), east));
  EXPECT_TRUE(holds(relief_of(scaled(30, -30)), ramp));
  EXPECT_TRUE(holds(relief_of(placed(1, 1)), ramp));
  EXPECT_TRUE(holds(relief_in(ascii("dx 30\ndy -30\n")), south));
}

TEST_F(Raster, AGridThatIsNotUprightIsRefused) {
  TiffImage turned = placed(30, -30);
  turned.doubles[kMatrix][1] = turned.doubles[kMatrix][4] = 1e-9;
  EXPECT_TRUE(holds(relief_of(turned), ramp));
  turned.doubles[kMatrix][1] = turned.doubles[kMatrix][4] = 10;
  EXPECT_THAT(refusal_in(tiff({turned})), HasSubstr("rotated"));
  EXPECT_THAT(refusal_in(tiff({{.doubles = {{kTies, std::vector<double>(18, 1)}}}})),
              HasSubstr("ground control points"));
  EXPECT_THAT(refusal_in(tiff({{.numbers = {{TIFFTAG_ORIENTATION, ORIENTATION_BOTLEFT}}}})),
              HasSubstr("orientation tag"));
  EXPECT_THAT(refusal_in(tiff({placed(1, -1, 4012, {1024, 2})})), HasSubstr("latitude 4000"));
}

TEST_F(Raster, OnlyANegativeScaleChangesTheHeights) {
  const auto scaled = [](const char* scale) {
    return TiffImage{
        .texts = {
            {TIFFTAG_GDAL_METADATA,
             std::format(R"(<GDALMetadata><Item name="OFFSET" sample="0" role="offset">7</Item>
                                   <Item name="SCALE" sample="0" role="scale">{}</Item></GDALMetadata>)",
                         scale)}}};
  };
  const Heights inverted = [](int x, int y) { return 7 - ramp(x, y) / 2; };
  EXPECT_TRUE(holds(relief_of(scaled("0.1")), ramp));
  EXPECT_TRUE(holds(relief_of(scaled("-0.5")), inverted));
  EXPECT_TRUE(holds(relief_of({.doubles = {{kScale, {1, 1, -0.5}}, {kTies, {0, 0, 0, 0, 0, 7}}},
                               .keys = {1024, 1, 4096, 5703}}),
                    inverted));
  EXPECT_THAT(refusal_in(tiff({scaled("0")})), HasSubstr("a scale of 0"));
}

TEST_F(Raster, CellsAreMadeSquareOnTheGround) {
  const Heights narrow = [](int x, int y) { return ramp(2 * x, y) + 0.5; };
  const Heights low = [](int x, int y) { return ramp(x, 2 * y) + 2; };
  EXPECT_TRUE(holds(relief_of(placed(10, -20)), narrow, {20, 24}));
  EXPECT_TRUE(holds(relief_of(placed(20, -10)), low, {40, 12}));
  EXPECT_TRUE(holds(relief_of(placed(30, -30.25)), ramp));
  EXPECT_TRUE(holds(relief_of(placed(0.1, -0.1, -58.8, {1024, 2})), narrow, {20, 24}));
  EXPECT_TRUE(holds(relief_of(placed(0.2, -0.1, 61.2, {1024, 2})), ramp));
  EXPECT_TRUE(holds(relief_of(placed(0.1, -0.1, 67.87, {1024, 2, 2054, 9105})), narrow, {20, 24}));
  EXPECT_TRUE(holds(relief_of(placed(0.001, -0.001, 60)), ramp));
  EXPECT_TRUE(holds(relief_in(ascii("dx 10\ndy 20\n")), narrow, {20, 24}));
}

TEST_F(Raster, AnAsciiGridIsInDegreesOnlyIfNothingElseFits) {
  const auto width = [](const std::string& rest) {
    return relief_in(ascii("xllcorner 10\n" + rest)).open.extent().width;
  };
  EXPECT_EQ(width("yllcorner 60\ncellsize 0.000833333\n"), 20);
  EXPECT_EQ(width("yllcenter -60\ncellsize 0.0166667\n"), 20);
  EXPECT_EQ(width("yllcorner 60\ndx 0.002\ndy 0.001\n"), 40);
  EXPECT_EQ(width("yllcorner 60\ncellsize 0.25\n"), 40);
  EXPECT_EQ(width("yllcorner 60\ncellsize 1\n"), 40);
  EXPECT_EQ(width("yllcorner 6000\ncellsize 0.001\n"), 40);
}

TEST_F(Raster, AColourTableIsRefusedUnlessItIsGreys) {
  EXPECT_THAT(refusal_in(sample("colour-table.tif")), HasSubstr("colour table"));
  TiffImage image;
  std::vector<png_color> palette;
  for (int index = 0; index < 256; ++index) {
    image.greys.push_back(257 * index);
    const auto grey = static_cast<png_byte>(255 - index);
    palette.push_back({grey, grey, grey});
  }
  EXPECT_TRUE(holds(relief_of<std::uint8_t>(image), ramp));
  EXPECT_TRUE(holds(relief_in(png(ramp, kPlot, PNG_INTERLACE_NONE, palette)),
                    [](int x, int y) { return 255 - ramp(x, y); }));
  std::swap(image.greys[20], image.greys[30]);
  palette[20].red = 0;
  EXPECT_THAT(refusal_in(tiff<std::uint8_t>({image})), HasSubstr("colour table"));
  EXPECT_THAT(refusal_in(png(ramp, kPlot, PNG_INTERLACE_NONE, palette)), HasSubstr("colour table"));
}

TEST_F(Raster, WhiteAsZeroLeavesTheSamplesAsStored) {
  EXPECT_TRUE(holds(
      relief_of<std::uint8_t>({.numbers = {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE}}}), ramp));
}

TEST_F(Raster, ATileMayBeLargerThanItsImage) { EXPECT_TRUE(holds(relief_of({.tile = 512}), ramp)); }

TEST_F(Raster, AWholeImageMayBeOneLongStrip) {
  constexpr Extent kLarge{1500, 1500};
  EXPECT_TRUE(holds(relief_of<double>({.extent = kLarge, .strip = kLarge.height}), ramp, kLarge));
}

TEST_F(Raster, AnInterlacedPngMayBeNarrowerThanItsPasses) {
  for (const Extent extent : {Extent{1, 9}, Extent{9, 1}, Extent{3, 3}})
    EXPECT_TRUE(holds(relief_in(png(ramp, extent, PNG_INTERLACE_ADAM7)), ramp, extent));
}

TEST_F(Raster, AGridPastTheLimitIsAveragedAlikeInEveryFormat) {
  constexpr Extent kLong{17000, 17};
  const Heights steps = [](int x, int y) { return 1 + std::floor(x / 85.0) + y; };
  const Heights means = [](int x, int y) {
    return 1 + std::floor(x / 10.0) + (y == 0 ? 64 : 208) / 17.0;
  };
  for (const std::string& bytes :
       {tiff({{.bands = {steps}, .extent = kLong}}),
        tiff({{.bands = {steps}, .extent = kLong, .tile = 16}}), png(steps, kLong),
        png(steps, kLong, PNG_INTERLACE_ADAM7), ascii("", steps, "", kLong)}) {
    EXPECT_THAT(refusal_in(bytes), HasSubstr("set world.width"));
    const Elevation small = parse_elevation(bytes, "grid", 1000);
    EXPECT_TRUE(holds(small.relief, means, {2000, 2}, 1e-4));
    const Elevation again = parse_elevation(small.reduced.value_or(""), "grid", 1000);
    EXPECT_TRUE(alike(again.relief, small.relief));
    EXPECT_FALSE(again.reduced);
    EXPECT_EQ(parse_elevation(bytes, "grid", {}, 5).relief.open.extent(), (Extent{5000, 5}));
  }
}

TEST_F(Raster, AUsgsTileIsReducedWithItsVoidsAndNorthUp) {
  TiffImage tile = placed(10, 10);
  tile.extent = {10812, 10812};
  tile.tile = 512;
  tile.texts[TIFFTAG_GDAL_NODATA] = "-1";
  tile.bands = {[](int x, int y) { return x < 512 && y < 512 ? 7 : kVoid; }};
  const Elevation small = parse_elevation(tiff({tile}), "grid", 256);
  EXPECT_TRUE(
      holds(small.relief, [](int x, int y) { return x < 24 && y >= 488 ? 7 : kVoid; }, {512, 512}));
  EXPECT_TRUE(alike(relief_in(small.reduced.value_or("")), small.relief));
}

TEST_F(Raster, AHeaderAloneIsRefused) {
  EXPECT_THAT(refusal_in("ncols 30000\nnrows 30000\n1", 256), HasSubstr("at most 24000x24000"));
  EXPECT_THAT(refusal_in("ncols 24000\nnrows 24000\n1", 8192), HasSubstr("has 1 heights"));
  EXPECT_THAT(refusal_in(sample("empty.tif"), 256), HasSubstr("none of its blocks is stored"));
}

std::string notes(const std::string& body) { return "<PAMDataset>" + body + "</PAMDataset>"; }
std::string band_notes(const std::string& body) {
  return notes(R"(<PAMRasterBand band="1">)" + body + "</PAMRasterBand>");
}
constexpr const char* kDegrees = R"(GEOGCS["WGS 84",UNIT["Degree",0.0174532925199433]])";
constexpr const char* kMetres = R"(PROJCS["UTM 13N",GEOGCS["WGS 84"],UNIT["Meter",1]])";

TEST_F(Raster, ASidecarThatChangesTheMeaningIsRefusedByName) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"a.png.msk", ""},
      {"a.png.aux.xml", band_notes("<NoDataValue>1.0E+01</NoDataValue>")},
      {"a.png.aux.xml", band_notes("<Scale>-1</Scale>")},
      {"a.png.aux.xml", notes("<GeoTransform> 0, 30, 0, 0, 0, 30</GeoTransform>")},
      {"a.png.aux.xml",
       notes(std::format("<SRS>{}</SRS><GeoTransform>0,0.1,0,60,0,-0.1</GeoTransform>", kDegrees))},
      {"a.pgw", "30\n0\n0\n30\n0\n0\n"},
      {"a.PGW", "30\r\n5\r\n5\r\n-30\r\n0\r\n0\r\n"},
      {"a.wld", "10,5\n0\n0\n-30\n0\n0\n"}};
  for (const auto& [name, text] : cases) {
    EXPECT_THAT(beside("a.png", png(ramp), {{name, text}}),
                testing::AllOf(HasSubstr(name), HasSubstr("gdal_translate")));
  }
  EXPECT_THAT(beside("a.tif", tiff({{}}), {{"a.tfw", "30\n0\n0\n30\n0\n0\n"}}), HasSubstr("a.tfw"));
  EXPECT_THAT(beside("a.asc", ascii("yllcorner 60\ncellsize 0.1\n"), {{"a.prj", kDegrees}}),
              HasSubstr("a.prj"));
  EXPECT_THAT(beside("a.asc", ascii("yllcorner 60\ncellsize 0.001\n"), {{"a.prj", kMetres}}),
              HasSubstr("a.prj"));
}

TEST_F(Raster, AHarmlessSidecarIsPassedOver) {
  const std::string statistics =
      band_notes(R"(<Metadata><MDI key="STATISTICS_MAXIMUM">9</MDI></Metadata>)");
  EXPECT_EQ(
      beside(
          "a.png", png(ramp),
          {{"a.png.aux.xml", statistics}, {"a.pgw", "30\n0\n0\n-30\n0\n0\n"}, {"a.prj", kMetres}}),
      "no error");
  EXPECT_EQ(beside("a.tif", sample("hills.tif"), {{"a.tfw", "30\n0\n0\n30\n0\n0\n"}}), "no error");
  EXPECT_EQ(
      beside("a.asc", ascii("yllcorner 60\ncellsize 0.001\n"),
             {{"a.prj", kDegrees},
              {"a.asc.aux.xml", band_notes("<NoDataValue>-9999</NoDataValue><Scale>0.1</Scale>")}}),
      "no error");
}

}  // namespace
}  // namespace hollow::test
