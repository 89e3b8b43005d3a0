#include "hollow/io/raster/tiff_band.hpp"

#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <format>

#include "hollow/io/raster/raster.hpp"

namespace hollow {
namespace {

template <class T>
void decode_samples(const char* row, int first, int step, std::span<double> samples) {
  for (std::size_t x = 0; x < samples.size(); ++x) {
    T sample;
    std::memcpy(&sample, row + (first + x * step) * sizeof sample, sizeof sample);
    samples[x] = static_cast<double>(sample);
  }
}

void decode_bits(const char* row, int first, int step, std::span<double> samples) {
  for (std::size_t x = 0; x < samples.size(); ++x) {
    const std::size_t bit = first + x * step;
    samples[x] = static_cast<unsigned char>(row[bit / 8]) >> (7 - bit % 8) & 1U;
  }
}

}  // namespace

TiffBand::TiffBand(std::string_view bytes, const std::string& origin, int image, int band,
                   double absent)
    : tiff_(bytes, origin, image),
      extent_(checked_raster_extent(tiff_.long_tag(TIFFTAG_IMAGEWIDTH),
                                    tiff_.long_tag(TIFFTAG_IMAGELENGTH), origin)),
      tiled_(TIFFIsTiled(tiff_.get()) != 0),
      decode_(decoder()),
      absent_(absent),
      row_(extent_.width) {
  if (tiff_.short_tag(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE) {
    plane_ = band;
  } else {
    first_ = band;
    step_ = tiff_.short_tag(TIFFTAG_SAMPLESPERPIXEL);
  }
  // A strip is a tile as wide as the image. A long one is read by rows.
  constexpr std::int64_t kLongStrip = std::int64_t{16} << 20U;
  const std::int64_t width = tiled_ ? tiff_.long_tag(TIFFTAG_TILEWIDTH) : extent_.width;
  std::int64_t height = std::min<std::int64_t>(
      extent_.height, tiff_.long_tag(tiled_ ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP));
  row_bytes_ = (width * step_ * tiff_.short_tag(TIFFTAG_BITSPERSAMPLE) + 7) / 8;
  by_rows_ = !tiled_ && row_bytes_ * height > kLongStrip;
  if (by_rows_) height = 1;
  if (std::min(width, height) < 1 || (!tiled_ && TIFFScanlineSize(tiff_.get()) != row_bytes_))
    tiff_.refuse("this TIFF cannot be read: its blocks do not fit its size");
  if (width > kLongestRasterSide ||
      row_bytes_ * height * ((extent_.width + width - 1) / width) > kLargestTiffBlock) {
    tiff_.refuse(
        std::format("its tiles of {}x{} cells are too large; store it in smaller ones, as with "
                    "gdal_translate -co TILED=YES",
                    width, height));
  }
  block_ = {static_cast<int>(width), static_cast<int>(height)};
  for (int x = 0; x < extent_.width; x += block_.width) blocks_.emplace_back(nullptr, _TIFFfree);
}

TiffBand::Decoder TiffBand::decoder() const {
  struct Row {
    int format;
    int bits;
    Decoder decode;
  };
  constexpr std::array<Row, 11> kDecoders = {{
      {SAMPLEFORMAT_UINT, 1, decode_bits},
      {SAMPLEFORMAT_UINT, 8, decode_samples<std::uint8_t>},
      {SAMPLEFORMAT_INT, 8, decode_samples<std::int8_t>},
      {SAMPLEFORMAT_UINT, 16, decode_samples<std::uint16_t>},
      {SAMPLEFORMAT_INT, 16, decode_samples<std::int16_t>},
      {SAMPLEFORMAT_UINT, 32, decode_samples<std::uint32_t>},
      {SAMPLEFORMAT_INT, 32, decode_samples<std::int32_t>},
      {SAMPLEFORMAT_UINT, 64, decode_samples<std::uint64_t>},
      {SAMPLEFORMAT_INT, 64, decode_samples<std::int64_t>},
      {SAMPLEFORMAT_IEEEFP, 32, decode_samples<float>},
      {SAMPLEFORMAT_IEEEFP, 64, decode_samples<double>},
  }};
  const int bits = tiff_.short_tag(TIFFTAG_BITSPERSAMPLE);
  for (const Row& row : kDecoders) {
    if (row.format == tiff_.short_tag(TIFFTAG_SAMPLEFORMAT) && row.bits == bits) return row.decode;
  }
  tiff_.refuse(
      std::format("its {}-bit samples are not 8- to 64-bit integers, or 32- or 64-bit floats; "
                  "convert them, as with gdal_translate -ot Float64",
                  bits));
}

std::uint32_t TiffBand::block_at(int x, int y) const {
  return tiled_ ? TIFFComputeTile(tiff_.get(), x, y, 0, plane_)
                : TIFFComputeStrip(tiff_.get(), y, plane_);
}

bool TiffBand::is_stored() const {
  const std::uint32_t last = block_at(extent_.width - 1, extent_.height - 1);
  for (std::uint32_t index = block_at(0, 0); index <= last; ++index) {
    if (TIFFGetStrileByteCount(tiff_.get(), index) != 0) return true;
  }
  return false;
}

void TiffBand::load(int x, Block& block) const {
  const std::uint32_t index = block_at(x, y_);
  if (TIFFGetStrileByteCount(tiff_.get(), index) == 0) return block.reset();
  // Only the rows on the image are decoded, into memory that is left unwritten until then, so that
  // a header alone cannot make the reader touch much of it.
  const tmsize_t size = row_bytes_ * std::min(block_.height, extent_.height - y_);
  if (!block) block.reset(static_cast<char*>(_TIFFmalloc(size)));
  if (!block) throw std::bad_alloc();
  const auto read = tiled_ ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
  if (by_rows_ ? TIFFReadScanline(tiff_.get(), block.get(), y_, plane_) < 0
               : read(tiff_.get(), index, block.get(), size) < size) {
    tiff_.refuse_as_damaged();
  }
}

std::span<const double> TiffBand::next_row() {
  const int within = y_ % block_.height;
  for (int x = 0; Block& block : blocks_) {
    if (within == 0) load(x, block);
    const auto part = std::span(row_).subspan(x, std::min(block_.width, extent_.width - x));
    if (block) {
      decode_(block.get() + within * row_bytes_, first_, step_, part);
    } else {
      std::ranges::fill(part, absent_);
    }
    x += block_.width;
  }
  ++y_;
  return row_;
}

}  // namespace hollow
