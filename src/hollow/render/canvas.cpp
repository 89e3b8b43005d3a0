#include "hollow/render/canvas.hpp"

#include <array>

#include "hollow/core/numbers/digest.hpp"

namespace hollow {

Canvas::Canvas(int width, int height, Colour background) : pixels_({width, height}) {
  std::ranges::fill(pixels_, Pixel::of(background));
}

void Canvas::paste(const Canvas& picture, int x, int y, int zoom) {
  Region{x, y, x + picture.width() * zoom, y + picture.height() * zoom}.within(region()).each(
      [&](int to_x, int to_y) {
        at(to_x, to_y) = picture.at((to_x - x) / zoom, (to_y - y) / zoom);
      });
}

std::string Canvas::digest() const {
  const std::array<std::int32_t, 2> size = {width(), height()};
  Digest digest;
  digest.add(std::as_bytes(std::span(size)));
  digest.add(std::as_bytes(std::span(pixels_.data(), pixels_.size())));
  return digest.text();
}

}  // namespace hollow
