#include "hollow/render/scene.hpp"

#include <cmath>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/render/dye.hpp"
#include "hollow/render/figures.hpp"
#include "hollow/render/land.hpp"
#include "hollow/render/sprites.hpp"

namespace hollow {
namespace {

void rule_cells(const Brush& brush, const Camera& camera) {
  const Ink ink{kShadow, 0.16F};
  const Region& cells = camera.cells;
  for (int x = cells.left + 1; x < cells.right; ++x) {
    brush.draw(Stroke::line(camera.point(x, cells.top), camera.point(x, cells.bottom), 1), ink);
  }
  for (int y = cells.top + 1; y < cells.bottom; ++y) {
    brush.draw(Stroke::line(camera.point(cells.left, y), camera.point(cells.right, y), 1), ink);
  }
}

}  // namespace

Extent Camera::size() const {
  const double width = std::max(1.0, std::round((cells.right - cells.left) * zoom));
  const double height = std::max(1.0, std::round((cells.bottom - cells.top) * zoom));
  if (!(width * height <= static_cast<double>(kMostPixels)) || std::max(width, height) > 65536) {
    throw InputError(
        std::format("the picture would be {:.0f}x{:.0f} pixels, past the limit of 16384x16384; use "
                    "a smaller scale",
                    width, height));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

Region Camera::cells_in(const Region& pixels, int margin) const {
  const auto cell = [&](int pixel) { return static_cast<int>(pixel / zoom); };
  return {cells.left + cell(pixels.left) - margin, cells.top + cell(pixels.top) - margin,
          cells.left + cell(pixels.right) + margin + 1,
          cells.top + cell(pixels.bottom) + margin + 1};
}

Camera Camera::fitting(const Region& cells, int pixels) {
  const int side = std::max(cells.right - cells.left, cells.bottom - cells.top);
  const double most = pixels * 4.0 / 3;
  if (side > most) return {cells, 1 / std::ceil(side / most)};
  return {cells, static_cast<double>(std::clamp(pixels / side, 1, 64))};
}

Region region_within(const std::array<int, 4>& asked, Extent extent, std::string_view option) {
  const auto edge = [](std::int64_t start, int length) {
    return static_cast<int>(std::clamp<std::int64_t>(start + length, 0, kLongestSide));
  };
  const Region cells =
      Region{asked[0], asked[1], edge(asked[0], asked[2]), edge(asked[1], asked[3])}.within(
          extent.region());
  if (!cells.contains(cells.left, cells.top)) {
    throw InputError(
        std::format("{} holds no cell of the {}x{} valley", option, extent.width, extent.height));
  }
  return cells;
}

Canvas render(const Scene& scene, const Camera& camera, const Workers& workers) {
  const Extent size = camera.size();
  Canvas canvas(size.width, size.height);
  const Land land(scene);
  const bool close = camera.zoom >= kFarPixels;
  const bool living = close && scene.layer == Layer::valley;
  std::optional<Sprites> sprites;
  if (living) sprites.emplace(scene, camera, workers);

  // Each strip draws everything that reaches into it, so strips need not wait for one another.
  const int rows = std::clamp(static_cast<int>(16 * camera.zoom), 8, 256);
  workers.each((size.height + rows - 1) / rows, [&](int strip) {
    const Brush brush{
        canvas, Region{0, strip * rows, size.width, (strip + 1) * rows}.within(canvas.region())};
    land.paint(brush, camera);
    if (scene.ruled && close) rule_cells(brush, camera);
    if (sprites) sprites->paint(brush);
    if (scene.dye != nullptr && scene.layer == Layer::valley) scene.dye->wash(brush, camera);
    if (living) paint_flames(brush, scene, camera);
    for (const DrawnFan& fan : scene.fans) paint_fan(brush, fan, camera);
    if (scene.layer == Layer::valley && !(scene.backdrop && close))
      paint_creatures(brush, scene, camera);
  });
  if (scene.layer == Layer::valley || scene.backdrop) return canvas;
  return with_legend(canvas, scene.layer, scene.parameters);
}

}  // namespace hollow
