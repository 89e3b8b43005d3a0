#include <png.h>
#include <tiffio.h>

#include <cmath>

#include "hollow/io/raster/elevation_file.hpp"
#include "support/png_bytes.hpp"
#include "support/program.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

constexpr Extent kExtent{37, 21};
constexpr int kGap = 120;

/// Fits a signed byte. One corner has no data.
int height_at(int x, int y) { return x < 2 && y < 3 ? kGap : 2 * std::abs(x - 18) + 3 * y; }

void expect_the_heights(const std::string& bytes, int times = 1) {
  const Relief relief = parse_elevation(bytes, "grid").relief;
  ASSERT_EQ(relief.open.extent(), kExtent);
  kExtent.region().each([&](int x, int y) {
    ASSERT_EQ(relief.open(x, y), height_at(x, y) != kGap) << x << "," << y;
    ASSERT_EQ(relief.elevation(x, y), height_at(x, y) == kGap ? 0 : times * height_at(x, y))
        << x << "," << y;
  });
}

std::string ascii_grid(std::string text, const std::string& gap, const std::string& after,
                       const std::string& row_end, int wrap = kExtent.width) {
  kExtent.region().each([&](int x, int y) {
    text += (height_at(x, y) == kGap ? gap : std::to_string(height_at(x, y)) + after) +
            ((x + 1) % wrap == 0 ? row_end : " ");
  });
  return text;
}

TEST(AsciiGrid, ReadsTheSameHoweverItWasSaved) {
  const std::string header = "ncols 37\nnrows 21\nxllcorner 0\nyllcorner 0\ncellsize 1\n";
  expect_the_heights(ascii_grid(header + "NODATA_value 120\n", "120", "", "\n"));
  expect_the_heights(ascii_grid(header, "-9999", ".0", "\n", 10));
  expect_the_heights(ascii_grid(header + "nodata_value nan\n", "NaN", "e0", " \n"));
  expect_the_heights(
      ascii_grid(header + "nodata_value -3.4028234663852886e+38\n", "-3.402823e+38", "", "\n"));
  expect_the_heights(ascii_grid("\xEF\xBB\xBF"
                                "DX\t0,5\r\nDY 0,5\r\nNROWS\t21\r\nNCOLS 37\r\nXLLCENTER 1\r\n\r\n",
                                "nan", ",00", "\r\n") +
                     "\r\n\r\n");
}

TEST(AsciiGrid, NamesTheLineOfAMistake) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"1 2 3\n4 5 6\n",
       "grid:4: the grid has 6 heights by this line, but 3 columns by 3 rows make 9"},
      {"1 2 3\n4 5\n7 8 9\n", "grid:4: this row has 2 heights, but ncols is 3"},
      {"1 2 3\n4 5\n6 7 8 9\n", "grid:4: this row has 2 heights"},
      {"1 2 3\n4 5 6\n7 8 9\n1 2 3\n", "grid:6: the grid has 12 heights"},
      {"1 2 3\n4 x 6\n7 8 9\n", "grid:4: \"x\" is not a number"},
      {"1.5 2 3\n4 2,500 6\n7 8 9\n", "grid:4: the heights mix decimal points and commas"},
      {"cellsise 1\n",
       "grid:3: \"cellsise\" is not a key of an ESRI ASCII grid; the nearest is cellsize"},
      {"nan nan nan\nnan nan nan\nnan nan nan\n", "every cell is no-data"},
  };
  for (const auto& [rest, message] : cases) {
    EXPECT_THAT(refusal_of([&] { parse_elevation("ncols 3\nnrows 3\n" + rest, "grid"); }),
                HasSubstr(message));
  }
  EXPECT_THAT(refusal_of([] { parse_elevation("ncols 16000\nnrows 16000\n1", "grid"); }),
              HasSubstr("at most 8192x8192"));
}

TEST(Elevation, KeepsItsSizeOrItsShapeAndItsGapsAreRock) {
  const std::string grid = ascii_grid("ncols 37\nnrows 21\n", "nan", "", "\n");
  const World own(scenario_of("world.elevation = 'g'", grid));
  EXPECT_EQ(own.state().extent(), kExtent);
  EXPECT_EQ(own.census().cells(Terrain::rock), 6);
  EXPECT_EQ(World(scenario_of("world = { elevation = 'g', width = 74 }", grid)).state().extent(),
            (Extent{74, 42}));
  EXPECT_EQ(World(scenario_of("world = { elevation = 'g', width = 9, height = 30 }", grid))
                .state()
                .extent(),
            (Extent{9, 30}));
}

TEST(Elevation, FlatGroundStillLives) {
  World world(scenario_of(
      "world.elevation = 'g'", "ncols 20 \nnrows 20\n" + [] {
        std::string heights;
        for (int cell = 0; cell < 400; ++cell) heights += "5 ";
        return heights;
      }()));
  world.step(500);
  EXPECT_GT(world.census().cover(), 0.1);
}

class Rasters : public InFolder {
 protected:
  template <class T>
  std::string tiff(int format, bool tiled, const char* mode, int compression) {
    TIFF* file = TIFFOpen(path("grid.tif").c_str(), mode);
    std::string name = "GDALNoDataValue";
    const TIFFFieldInfo no_data{TIFFTAG_GDAL_NODATA, -1, -1, TIFF_ASCII,
                                FIELD_CUSTOM,        1,  0,  name.data()};
    TIFFMergeFieldInfo(file, &no_data, 1);
    TIFFSetField(file, TIFFTAG_GDAL_NODATA, "120");
    const Extent block = tiled ? Extent{16, 16} : Extent{kExtent.width, 8};
    const std::vector<std::pair<ttag_t, int>> tags = {
        {TIFFTAG_IMAGEWIDTH, kExtent.width},
        {TIFFTAG_IMAGELENGTH, kExtent.height},
        {TIFFTAG_BITSPERSAMPLE, 8 * sizeof(T)},
        {TIFFTAG_SAMPLEFORMAT, format},
        {TIFFTAG_COMPRESSION, compression},
        {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
        {tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block.height}};
    for (const auto& [tag, value] : tags) TIFFSetField(file, tag, value);
    if (tiled) TIFFSetField(file, TIFFTAG_TILEWIDTH, block.width);
    for (int top = 0, index = 0; top < kExtent.height; top += block.height) {
      for (int left = 0; left < kExtent.width; left += block.width, ++index) {
        std::vector<T> samples;
        Region{left, top, left + block.width,
               tiled ? top + block.height : std::min(top + block.height, kExtent.height)}
            .each([&](int x, int y) { samples.push_back(static_cast<T>(height_at(x, y))); });
        (tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(file, index, samples.data(),
                                                               samples.size() * sizeof(T));
      }
    }
    TIFFClose(file);
    return read("grid.tif");
  }

  /// Grey with alpha, tagged with a gamma that a reader must not apply.
  static std::string png(int depth, int interlace) {
    std::vector<std::vector<png_byte>> rows(kExtent.height);
    kExtent.region().each([&](int x, int y) {
      for (const int sample : {height_at(x, y), height_at(x, y) == kGap ? 0 : 255})
        rows[y].insert(rows[y].end(), depth / 8, sample);
    });
    return png_bytes(rows, [&](png_structp file, png_infop info) {
      png_set_IHDR(file, info, kExtent.width, kExtent.height, depth, PNG_COLOR_TYPE_GA, interlace,
                   0, 0);
      png_set_gAMA(file, info, 0.7);
    });
  }
};

TEST_F(Rasters, GeoTiffReadsIntegersAndFloatsInStripsAndTiles) {
  for (const bool tiled : {false, true}) {
    expect_the_heights(tiff<std::uint8_t>(SAMPLEFORMAT_UINT, tiled, "w", COMPRESSION_NONE));
    expect_the_heights(tiff<std::int16_t>(SAMPLEFORMAT_INT, tiled, "wb", COMPRESSION_LZW));
    expect_the_heights(tiff<std::uint32_t>(SAMPLEFORMAT_UINT, tiled, "w8", COMPRESSION_PACKBITS));
    expect_the_heights(tiff<float>(SAMPLEFORMAT_IEEEFP, tiled, "w", COMPRESSION_ADOBE_DEFLATE));
    expect_the_heights(tiff<double>(SAMPLEFORMAT_IEEEFP, tiled, "wb", COMPRESSION_NONE));
  }
}

TEST_F(Rasters, PngReadsEightAndSixteenBitsAsStored) {
  expect_the_heights(png(8, PNG_INTERLACE_NONE));
  expect_the_heights(png(16, PNG_INTERLACE_ADAM7), 257);
}

TEST_F(Rasters, ACutOrColouredFileIsRefused) {
  for (const std::string& whole : {png(16, PNG_INTERLACE_NONE),
                                   tiff<float>(SAMPLEFORMAT_IEEEFP, true, "w", COMPRESSION_LZW)}) {
    EXPECT_THAT(refusal_of([&] { parse_elevation(whole.substr(0, whole.size() / 2), "grid"); }),
                HasSubstr("cannot be read"));
  }
  hollow("eyes --mode draw");
  EXPECT_THAT(refusal_of([&] { parse_elevation(read("eyes.png"), "grid"); }),
              HasSubstr("is coloured"));
}

}  // namespace
}  // namespace hollow::test
