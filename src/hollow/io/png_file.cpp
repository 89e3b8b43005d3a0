#include "hollow/io/png_file.hpp"

#include <png.h>

#include <csetjmp>
#include <format>
#include <stdexcept>

#include "hollow/core/version.hpp"
#include "hollow/world/scenario/parameters.hpp"

namespace hollow {
namespace {

/// False if libpng failed. It leaves by longjmp, so nothing here may need destroying.
bool encode(png_structp png, png_infop info, const Canvas& canvas, png_text& label,
            std::string& bytes) {
  // NOLINTNEXTLINE(cert-err52-cpp,*-setjmp-longjmp): libpng has no other way to report an error
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  const auto append = [](png_structp writer, png_bytep data, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(writer))
        ->append(reinterpret_cast<const char*>(data), count);
  };
  png_set_write_fn(png, &bytes, append, [](png_structp) {});
  png_set_IHDR(png, info, canvas.width(), canvas.height(), 8, PNG_COLOR_TYPE_RGB,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_text(png, info, &label, 1);
  // The defaults take several times as long, for a file a little smaller.
  png_set_filter(png, 0, PNG_FILTER_SUB);
  png_set_compression_level(png, 1);
  png_write_info(png, info);
  for (int y = 0; y < canvas.height(); ++y) png_write_row(png, &canvas.at(0, y).red);
  png_write_end(png, nullptr);
  return true;
}

}  // namespace

std::string png_of(const Canvas& canvas) {
  std::string key = "Software";
  std::string software = std::format("The Hollow {}, model {}", release_name(), kModelVersion);
  png_text label{
      .compression = PNG_TEXT_COMPRESSION_NONE, .key = key.data(), .text = software.data()};
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const bool encoded = info != nullptr && encode(png, info, canvas, label, bytes);
  png_destroy_write_struct(&png, &info);
  if (!encoded) throw std::runtime_error("cannot encode the picture");
  return bytes;
}

void write_png(const Path& path, const Canvas& canvas) { write_file(path, png_of(canvas)); }

}  // namespace hollow
