#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "hollow/ground/surface.hpp"

struct tiff;

namespace hollow {

/// The most bytes that a row of tiles, or anything else in a TIFF, may take once it is decoded.
inline constexpr std::int64_t kLargestTiffBlock = std::int64_t{1} << 30U;

/// One image of a TIFF in memory, opened by libtiff. Failures throw InputError.
class Tiff {
 public:
  Tiff(std::string_view bytes, std::string origin, int image = 0);
  Tiff(const Tiff&) = delete;
  Tiff& operator=(const Tiff&) = delete;
  ~Tiff() = default;

  [[nodiscard]] tiff* get() const { return tiff_.get(); }
  /// Moves on to the file's next image. False if there is none.
  bool next_image();

  /// A standard tag that holds one SHORT or one LONG, or its default, or 0.
  [[nodiscard]] int short_tag(std::uint32_t tag) const;
  [[nodiscard]] std::uint32_t long_tag(std::uint32_t tag) const;

  // Tags of GeoTIFF and GDAL. Each is empty if it is absent.
  [[nodiscard]] std::string_view text(std::uint32_t tag) const;
  [[nodiscard]] std::span<const double> doubles(std::uint32_t tag) const;
  [[nodiscard]] std::span<const std::uint16_t> shorts(std::uint32_t tag) const;

  [[noreturn]] void refuse(std::string_view why) const;
  [[noreturn]] void refuse_as_damaged() const;

 private:
  template <class T>
  [[nodiscard]] std::span<const T> values(std::uint32_t tag, int type) const;

  std::string_view bytes_;
  std::string origin_;
  std::string message_;
  std::uint64_t position_ = 0;
  std::unique_ptr<tiff, void (*)(tiff*)> tiff_;
};

/// A plain TIFF of 32-bit floats, with NaN for no data. Its bytes are the same on every machine.
std::string float_tiff(const Surface& heights);

}  // namespace hollow
