#include <fast_float/fast_float.h>
#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstdarg>
#include <cstring>
#include <format>
#include <limits>
#include <memory>
#include <vector>

#include "hollow/core/error.hpp"
#include "hollow/io/elevation_file.hpp"
#include "hollow/world/scenario.hpp"

namespace hollow {
namespace {

constexpr tmsize_t kLargestBlock = tmsize_t{1} << 30U;

/// A TIFF in memory, opened by libtiff.
class Tiff {
 public:
  Tiff(std::string_view bytes, std::string origin) : bytes_(bytes), origin_(std::move(origin)) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), kLargestBlock);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep_message, &message_);
    // Every GeoTIFF has tags that libtiff warns it does not know.
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keep_message, nullptr);
    tiff_.reset(TIFFClientOpenExt(
        "TIFF", "rm", this, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; }, seek,
        [](thandle_t) { return 0; },
        [](thandle_t self) -> toff_t { return static_cast<Tiff*>(self)->bytes_.size(); }, nullptr,
        nullptr, options.get()));
    if (!tiff_) refuse_as_damaged();
  }

  [[nodiscard]] TIFF* get() const { return tiff_.get(); }

  template <class T>
  [[nodiscard]] T field(ttag_t tag) const {
    T value{};
    TIFFGetFieldDefaulted(get(), tag, &value);
    return value;
  }

  /// GDAL keeps the no-data value as text in a tag of its own.
  [[nodiscard]] double no_data() const {
    double value = std::numeric_limits<double>::quiet_NaN();
    const TIFFField* tag = TIFFFindField(get(), TIFFTAG_GDAL_NODATA, TIFF_ASCII);
    if (tag == nullptr) return value;
    std::uint32_t count = 0;
    const char* text = nullptr;
    const bool counted = TIFFFieldPassCount(tag) != 0;
    const int found = counted ? TIFFGetField(get(), TIFFTAG_GDAL_NODATA, &count, &text)
                              : TIFFGetField(get(), TIFFTAG_GDAL_NODATA, &text);
    if (found == 0 || text == nullptr) return value;
    const char* const end = text + (counted ? count : std::strlen(text));
    fast_float::from_chars(std::find_if(text, end, [](char letter) { return letter != ' '; }), end,
                           value);
    return value;
  }

  [[noreturn]] void refuse(std::string_view why) const {
    throw InputError(std::format("{}: {}", origin_, why));
  }
  [[noreturn]] void refuse_as_damaged() const {
    refuse("this TIFF cannot be read: " + (message_.empty() ? "it is cut short" : message_));
  }

 private:
  static int keep_message(TIFF* /*tiff*/, void* message, const char* /*module*/, const char* format,
                          va_list values) {
    std::array<char, 256> text{};
    if (message != nullptr && std::vsnprintf(text.data(), text.size(), format, values) > 0) {
      *static_cast<std::string*>(message) = text.data();
    }
    return 1;
  }
  static tmsize_t read(thandle_t handle, void* into, tmsize_t wanted) {
    Tiff& self = *static_cast<Tiff*>(handle);
    if (self.position_ >= self.bytes_.size()) return 0;
    const std::size_t count = self.bytes_.copy(static_cast<char*>(into), wanted, self.position_);
    self.position_ += count;
    return static_cast<tmsize_t>(count);
  }
  static toff_t seek(thandle_t handle, toff_t offset, int from) {
    Tiff& self = *static_cast<Tiff*>(handle);
    if (from != SEEK_CUR) self.position_ = from == SEEK_END ? self.bytes_.size() : 0;
    return self.position_ += offset;
  }

  std::string_view bytes_;
  std::string origin_;
  std::string message_;
  toff_t position_ = 0;
  std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_{nullptr, TIFFClose};
};

using SampleReader = double (*)(const char*);

template <class T>
double sample_at(const char* bytes) {
  T sample;
  std::memcpy(&sample, bytes, sizeof sample);
  return static_cast<double>(sample);
}

SampleReader reader_for(const Tiff& tiff, int bits) {
  struct Row {
    int format;
    int bits;
    SampleReader read;
  };
  constexpr std::array<Row, 10> kReaders = {{
      {SAMPLEFORMAT_UINT, 8, sample_at<std::uint8_t>},
      {SAMPLEFORMAT_INT, 8, sample_at<std::int8_t>},
      {SAMPLEFORMAT_UINT, 16, sample_at<std::uint16_t>},
      {SAMPLEFORMAT_INT, 16, sample_at<std::int16_t>},
      {SAMPLEFORMAT_UINT, 32, sample_at<std::uint32_t>},
      {SAMPLEFORMAT_INT, 32, sample_at<std::int32_t>},
      {SAMPLEFORMAT_UINT, 64, sample_at<std::uint64_t>},
      {SAMPLEFORMAT_INT, 64, sample_at<std::int64_t>},
      {SAMPLEFORMAT_IEEEFP, 32, sample_at<float>},
      {SAMPLEFORMAT_IEEEFP, 64, sample_at<double>},
  }};
  for (const Row& row : kReaders) {
    if (row.format == tiff.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT) && row.bits == bits)
      return row.read;
  }
  tiff.refuse(std::format(
      "its {}-bit samples are not 8- to 64-bit integers, or 32- or 64-bit floats", bits));
}

}  // namespace

Surface parse_tiff_grid(std::string_view bytes, const std::string& origin) {
  const Tiff tiff(bytes, origin);
  const Extent extent = checked_extent(tiff.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                                       tiff.field<std::uint32_t>(TIFFTAG_IMAGELENGTH), origin);
  if (const int bands = tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL); bands != 1) {
    tiff.refuse(std::format(
        "it has {} bands, but heights come in one; export the band that holds them", bands));
  }
  if (tiff.field<std::uint16_t>(TIFFTAG_ORIENTATION) != ORIENTATION_TOPLEFT) {
    tiff.refuse("it is stored flipped or turned; export it with north at the top");
  }
  const int bits = tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
  const SampleReader sample = reader_for(tiff, bits);
  const double no_data = tiff.no_data();

  // A strip is a tile as wide as the image.
  const bool tiled = TIFFIsTiled(tiff.get()) != 0;
  const Extent block = checked_extent(
      tiled ? tiff.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : extent.width,
      tiled
          ? tiff.field<std::uint32_t>(TIFFTAG_TILELENGTH)
          : std::min<std::uint32_t>(extent.height, tiff.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP)),
      origin + ": a tile");
  const tmsize_t step = bits / 8;
  const tmsize_t size = block.cells() * step;
  // Left unwritten, so that a header alone cannot make the reader touch much memory.
  const std::unique_ptr<char, decltype(&_TIFFfree)> buffer(static_cast<char*>(_TIFFmalloc(size)),
                                                           _TIFFfree);
  if (!buffer) throw std::bad_alloc();

  std::vector<float> heights;
  for (int top = 0, index = 0; top < extent.height; top += block.height) {
    const int bottom = std::min(top + block.height, extent.height);
    for (int left = 0; left < extent.width; left += block.width, ++index) {
      // GDAL leaves out blocks that hold no data.
      const bool sparse = TIFFGetStrileByteCount(tiff.get(), index) == 0;
      const auto read = tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
      if (!sparse &&
          read(tiff.get(), index, buffer.get(), size) < step * block.width * (bottom - top)) {
        tiff.refuse_as_damaged();
      }
      heights.resize(extent.cell(0, bottom));
      Region{left, top, std::min(left + block.width, extent.width), bottom}.each([&](int x, int y) {
        const char* const at = buffer.get() + step * block.cell(x - left, y - top);
        heights[extent.cell(x, y)] = height_of(sparse ? no_data : sample(at), no_data);
      });
    }
  }
  Surface surface(extent);
  std::ranges::copy(heights, surface.begin());
  return surface;
}

}  // namespace hollow
