// libpng's simplified reader corrects for gamma, which would bend the heights, so this uses the
// full one.

#include <png.h>

#include <csetjmp>
#include <format>
#include <vector>

#include "hollow/core/error.hpp"
#include "hollow/io/raster/raster.hpp"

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
    // NOLINTNEXTLINE(cert-err52-cpp,modernize-avoid-setjmp-longjmp): libpng reports errors so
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

/// How a PNG's rows arrive, with palettes and transparency expanded.
struct PngShape {
  Extent extent;
  int channels = 0;
  int bytes = 0;
  bool interlaced = false;
  bool palette = false;
  std::optional<double> clear_grey;
};

PngShape start_png(PngReader& reader, const std::string& origin) {
  PngShape shape;
  reader.attempt([&](png_structp png, png_infop info) {
    png_read_info(png, info);
    shape.extent = {static_cast<int>(png_get_image_width(png, info)),
                    static_cast<int>(png_get_image_height(png, info))};
    shape.interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    shape.palette = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    png_color_16p clear = nullptr;
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_GRAY &&
        png_get_tRNS(png, info, nullptr, nullptr, &clear) != 0) {
      shape.clear_grey = clear->gray;
    }
    png_set_expand(png);
    png_read_update_info(png, info);
    shape.channels = png_get_channels(png, info);
    shape.bytes = png_get_bit_depth(png, info) / 8;
  });
  checked_raster_extent(shape.extent.width, shape.extent.height, origin);
  return shape;
}

void decode_png_row(const PngShape& shape, std::span<const png_byte> pixels, const RasterRow& row,
                    const std::string& origin) {
  for (int index = 0; index < std::ssize(row.samples); ++index) {
    const auto channel = [&](int which) {
      const int at = (index * shape.channels + which) * shape.bytes;
      return shape.bytes == 2 ? pixels[at] * 256 + pixels[at + 1] : pixels[at];
    };
    const bool clear = shape.channels % 2 == 0 && channel(shape.channels - 1) == 0;
    if (!clear && shape.channels >= 3 && (channel(0) != channel(1) || channel(0) != channel(2))) {
      throw InputError(std::format("{}: pixel {},{} is coloured{}, but heights must be greys",
                                   origin, row.first_x + index * row.step, row.y,
                                   shape.palette ? " by a colour table" : ""));
    }
    row.samples[index] = height_of(channel(0), clear);
  }
}

RasterHeader png_header(std::string_view bytes, const std::string& origin) {
  PngReader reader(bytes, origin);
  const PngShape shape = start_png(reader, origin);
  return {.extent = shape.extent, .no_data = shape.clear_grey};
}

void read_png_rows(std::string_view bytes, const std::string& origin, const RowSink& sink) {
  PngReader reader(bytes, origin);
  const PngShape shape = start_png(reader, origin);
  const Extent extent = shape.extent;
  std::vector<png_byte> pixels(extent.width * shape.channels * shape.bytes);
  std::vector<float> samples(extent.width);
  const auto read_pass = [&](int left, int top, int across, int down) {
    if (left >= extent.width) return;
    const auto part = std::span(samples).first((extent.width - left + across - 1) / across);
    for (int y = top; y < extent.height; y += down) {
      reader.attempt(
          [&](png_structp png, png_infop /*info*/) { png_read_row(png, pixels.data(), nullptr); });
      const RasterRow row{part, y, left, across};
      decode_png_row(shape, pixels, row, origin);
      sink(row);
    }
  };
  // libpng would need the whole image in memory to merge the passes itself.
  for (int pass = 0; shape.interlaced && pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
    read_pass(PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass), PNG_PASS_COL_OFFSET(pass),
              PNG_PASS_ROW_OFFSET(pass));
  }
  if (!shape.interlaced) read_pass(0, 0, 1, 1);
  reader.attempt([](png_structp png, png_infop /*info*/) { png_read_end(png, nullptr); });
}

}  // namespace

constexpr RasterFormat kPngGrid{"png", png_header, read_png_rows};

}  // namespace hollow
