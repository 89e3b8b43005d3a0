#pragma once

#include <png.h>

#include <algorithm>
#include <string>
#include <vector>

namespace hollow::test {

/// A PNG file of some rows. `describe(file, info)` gives it its header.
std::string png_bytes(std::vector<std::vector<png_byte>>& rows, const auto& describe) {
  std::vector<png_bytep> pointers(rows.size());
  std::ranges::transform(rows, pointers.begin(), [](auto& row) { return row.data(); });
  std::string bytes;
  png_structp file = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(file);
  png_set_write_fn(
      file, &bytes,
      [](png_structp to, png_bytep data, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(to))->append(data, data + count);
      },
      [](png_structp) {});
  describe(file, info);
  png_set_rows(file, info, pointers.data());
  png_write_png(file, info, PNG_TRANSFORM_IDENTITY, nullptr);
  png_destroy_write_struct(&file, &info);
  return bytes;
}

}  // namespace hollow::test
