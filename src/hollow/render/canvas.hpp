#pragma once
#include <cstdint>
#include "hollow/core/grid.hpp"
namespace hollow {
struct Pixel {
  std::uint8_t red, green, blue;
};
class Canvas {
 public:
  Canvas(int width, int height) : pixels_({width, height}) {}
  [[nodiscard]] int width() const { return pixels_.extent().width; }
  [[nodiscard]] int height() const { return pixels_.extent().height; }
  Pixel& at(int x, int y) { return pixels_(x, y); }
  [[nodiscard]] const Pixel& at(int x, int y) const { return pixels_(x, y); }

 private:
  Grid<Pixel> pixels_;
};
}  // namespace hollow
