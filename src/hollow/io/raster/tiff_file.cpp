#include "hollow/io/raster/tiff_file.hpp"

#include <tiffio.h>

#include <array>
#include <bit>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <format>

#include "hollow/core/error.hpp"

namespace hollow {
namespace {

int keep_tiff_message(TIFF* /*tiff*/, void* message, const char* /*module*/, const char* format,
                      va_list values) {
  std::array<char, 256> text{};
  if (message != nullptr && std::vsnprintf(text.data(), text.size(), format, values) > 0) {
    *static_cast<std::string*>(message) = text.data();
  }
  return 1;
}

}  // namespace

Tiff::Tiff(std::string_view bytes, std::string origin, int image)
    : bytes_(bytes), origin_(std::move(origin)), tiff_(nullptr, TIFFClose) {
  const auto read = [](thandle_t handle, void* into, tmsize_t wanted) -> tmsize_t {
    Tiff& self = *static_cast<Tiff*>(handle);
    if (self.position_ >= self.bytes_.size()) return 0;
    const std::size_t count = self.bytes_.copy(static_cast<char*>(into), wanted, self.position_);
    self.position_ += count;
    return static_cast<tmsize_t>(count);
  };
  const auto seek = [](thandle_t handle, toff_t offset, int from) -> toff_t {
    Tiff& self = *static_cast<Tiff*>(handle);
    if (from != SEEK_CUR) self.position_ = from == SEEK_END ? self.bytes_.size() : 0;
    return self.position_ += offset;
  };
  const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
      TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
  TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), kLargestTiffBlock);
  TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep_tiff_message, &message_);
  // Every GeoTIFF has tags that libtiff warns it does not know.
  TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keep_tiff_message, nullptr);
  tiff_.reset(TIFFClientOpenExt(
      "TIFF", "rm", this, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; }, seek,
      [](thandle_t) { return 0; },
      [](thandle_t self) -> toff_t { return static_cast<Tiff*>(self)->bytes_.size(); }, nullptr,
      nullptr, options.get()));
  if (!tiff_) refuse_as_damaged();
  for (; image > 0; --image) next_image();
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what every tag reads as
bool Tiff::next_image() {
  if (TIFFLastDirectory(get()) != 0) return false;
  if (TIFFReadDirectory(get()) == 0) refuse_as_damaged();
  return true;
}

int Tiff::short_tag(std::uint32_t tag) const {
  std::uint16_t value = 0;
  TIFFGetFieldDefaulted(get(), tag, &value);
  return value;
}

std::uint32_t Tiff::long_tag(std::uint32_t tag) const {
  std::uint32_t value = 0;
  TIFFGetFieldDefaulted(get(), tag, &value);
  return value;
}

template <class T>
std::span<const T> Tiff::values(std::uint32_t tag, int type) const {
  const TIFFField* field = TIFFFindField(get(), tag, TIFF_ANY);
  if (field == nullptr) return {};
  // How a tag is fetched depends on whether libtiff, or a library beside it, has declared it.
  const T* first = nullptr;
  std::uint32_t count = 0;
  if (TIFFFieldPassCount(field) == 0) {
    if (TIFFFieldDataType(field) == TIFF_ASCII && TIFFGetField(get(), tag, &first) != 0)
      count = std::strlen(reinterpret_cast<const char*>(first));
  } else if (TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
    TIFFGetField(get(), tag, &count, &first);
  } else {
    std::uint16_t few = 0;
    TIFFGetField(get(), tag, &few, &first);
    count = few;
  }
  if (first == nullptr) return {};
  if (TIFFFieldDataType(field) != static_cast<TIFFDataType>(type))
    refuse(std::format("its tag {} is not of the type that GeoTIFF lays down", tag));
  return {first, count};
}

std::string_view Tiff::text(std::uint32_t tag) const {
  const std::string_view letters(values<char>(tag, TIFF_ASCII));
  return letters.substr(0, letters.find('\0'));
}

std::span<const double> Tiff::doubles(std::uint32_t tag) const {
  return values<double>(tag, TIFF_DOUBLE);
}

std::span<const std::uint16_t> Tiff::shorts(std::uint32_t tag) const {
  return values<std::uint16_t>(tag, TIFF_SHORT);
}

void Tiff::refuse(std::string_view why) const {
  throw InputError(std::format("{}: {}", origin_, why));
}

void Tiff::refuse_as_damaged() const {
  refuse("this TIFF cannot be read: " + (message_.empty() ? "it is cut short" : message_));
}

std::string float_tiff(const Surface& heights) {
  const Extent extent = heights.extent();
  constexpr int kTags = 11;
  constexpr int kStart = 16 + 12 * kTags;
  constexpr int kNanText = 'n' + ('a' << 8U) + ('n' << 16U);
  // Each is a tag, a type, a count and a value.
  const std::array<std::array<int, 4>, kTags> tags = {{
      {TIFFTAG_IMAGEWIDTH, TIFF_LONG, 1, extent.width},
      {TIFFTAG_IMAGELENGTH, TIFF_LONG, 1, extent.height},
      {TIFFTAG_BITSPERSAMPLE, TIFF_SHORT, 1, 32},
      {TIFFTAG_COMPRESSION, TIFF_SHORT, 1, COMPRESSION_NONE},
      {TIFFTAG_PHOTOMETRIC, TIFF_SHORT, 1, PHOTOMETRIC_MINISBLACK},
      {TIFFTAG_STRIPOFFSETS, TIFF_LONG, 1, kStart},
      {TIFFTAG_SAMPLESPERPIXEL, TIFF_SHORT, 1, 1},
      {TIFFTAG_ROWSPERSTRIP, TIFF_LONG, 1, extent.height},
      {TIFFTAG_STRIPBYTECOUNTS, TIFF_LONG, 1, 4 * extent.cells()},
      {TIFFTAG_SAMPLEFORMAT, TIFF_SHORT, 1, SAMPLEFORMAT_IEEEFP},
      {TIFFTAG_GDAL_NODATA, TIFF_ASCII, 4, kNanText},
  }};
  std::string bytes = "II";
  bytes.reserve(kStart + 4 * heights.size());
  const auto put = [&](std::uint32_t value, int size) {
    for (; size > 0; --size, value >>= 8U) bytes += static_cast<char>(value);
  };
  put(TIFF_VERSION_CLASSIC, 2);
  put(8, 4);
  put(kTags, 2);
  for (const auto& [tag, type, count, value] : tags) {
    put(tag, 2);
    put(type, 2);
    put(count, 4);
    put(value, 4);
  }
  bytes.resize(kStart);
  for (const float height : heights) put(std::bit_cast<std::uint32_t>(height), 4);
  return bytes;
}

}  // namespace hollow
