// libpng's simplified reader corrects for gamma, which would bend the heights, so this uses the
// full one.

#include <png.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <format>
#include <limits>
#include <vector>

#include "hollow/core/error.hpp"
#include "hollow/io/elevation_file.hpp"
#include "hollow/world/scenario.hpp"

namespace hollow {
namespace {

class PngReader {
 public:
  PngReader(std::string_view bytes, std::string origin)
      : rest_(bytes),
        origin_(std::move(origin)),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                    [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, read);
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  /// libpng leaves `work` by longjmp on an error, so it must own nothing.
  template <class Work>
  void attempt(const Work& work) {
    // NOLINTNEXTLINE(cert-err52-cpp): libpng has no other way to report an error
    if (setjmp(png_jmpbuf(png_)) != 0) {
      throw InputError(std::format("{}: this PNG cannot be read: {}", origin_, message_));
    }
    work(png_, info_);
  }

 private:
  static void fail(png_structp png, png_const_charp message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->message_ = message;
    png_longjmp(png, 1);
  }
  static void read(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (rest.copy(reinterpret_cast<char*>(into), count) < count) png_error(png, "it is cut short");
    rest.remove_prefix(count);
  }

  std::string_view rest_;
  std::string origin_;
  std::string message_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

Surface parse_png_grid(std::string_view bytes, const std::string& origin) {
  PngReader reader(bytes, origin);
  std::array<std::int64_t, 2> size{};
  int passes = 0;
  int channels = 0;
  int depth = 0;
  reader.attempt([&](png_structp png, png_infop info) {
    png_read_info(png, info);
    png_set_expand(png);
    passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    size = {png_get_image_width(png, info), png_get_image_height(png, info)};
    channels = png_get_channels(png, info);
    depth = png_get_bit_depth(png, info) / 8;
  });
  const Extent extent = checked_extent(size[0], size[1], origin);

  // Rows are added as they arrive, so that a header alone cannot claim much memory.
  std::vector<std::vector<png_byte>> rows(extent.height);
  for (int pass = 0; pass < passes; ++pass) {
    for (std::vector<png_byte>& row : rows) {
      row.resize(static_cast<std::size_t>(extent.width) * channels * depth);
      reader.attempt(
          [&](png_structp png, png_infop /*info*/) { png_read_row(png, row.data(), nullptr); });
    }
  }
  reader.attempt([](png_structp png, png_infop /*info*/) { png_read_end(png, nullptr); });

  Surface surface(extent);
  extent.region().each([&](int x, int y) {
    const auto channel = [&](int index) {
      const int at = (x * channels + index) * depth;
      return depth == 2 ? rows[y][at] * 256 + rows[y][at + 1] : rows[y][at];
    };
    const bool clear = channels % 2 == 0 && channel(channels - 1) == 0;
    if (!clear && channels >= 3 && (channel(0) != channel(1) || channel(0) != channel(2))) {
      throw InputError(
          std::format("{}: pixel {},{} is coloured, but heights must be greys", origin, x, y));
    }
    surface(x, y) =
        clear ? std::numeric_limits<float>::quiet_NaN() : static_cast<float>(channel(0));
  });
  return surface;
}

}  // namespace hollow
