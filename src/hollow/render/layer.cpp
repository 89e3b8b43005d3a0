#include "hollow/render/layer.hpp"

#include <format>

#include "hollow/core/error.hpp"
#include "hollow/core/numbers/maths.hpp"
#include "hollow/core/text.hpp"
#include "hollow/render/lettering.hpp"

namespace hollow {

namespace {

constexpr std::array<std::string_view, 5> kLayerNames = {"valley", "moisture", "minerals", "mass",
                                                         "scent"};

std::size_t grid_of(Layer layer) { return std::to_underlying(layer) - kLayerNames.size(); }

Scale scale_of(const DeclaredGrid& grid) { return {grid.meaning, grid.top, false}; }

}  // namespace

std::vector<std::string_view> layer_names(const Parameters& parameters) {
  std::vector<std::string_view> names(kLayerNames.begin(), kLayerNames.end());
  for (const DeclaredGrid& grid : schema_of(parameters).grids) names.push_back(grid.name);
  return names;
}

float Scale::share(double value) const {
  return static_cast<float>(wide ? natural_log(1 + value) / natural_log(1 + top) : value / top);
}

std::vector<double> Scale::marks() const {
  if (!wide) return {0, top / 4, top / 2, 3 * top / 4, top};
  return {0, top / 100, top / 10, top};
}

Scale scale_of(Layer layer, const Parameters& parameters) {
  if (layer > Layer::scent) return scale_of(schema_of(parameters).grids.at(grid_of(layer)));
  if (layer == Layer::moisture) return {"soil moisture, share of capacity", 1, false};
  if (layer == Layer::minerals)
    return {"free minerals in a cell", std::max(1.5 * parameters.soil.minerals, 1.0), false};
  return layer == Layer::mass ? Scale{"plant mass, grams", 1000, true} : Scale{"scent", 100, true};
}

Layer layer_named(std::string_view name, const Parameters& parameters) {
  const std::vector<std::string_view> names = layer_names(parameters);
  const auto found = std::ranges::find(names, name);
  if (found == names.end())
    throw InputError(std::format("there is no layer '{}'; use one of {}", name, joined(names)));
  return static_cast<Layer>(found - names.begin());
}

const Ramp& ramp_of(Layer layer) {
  static constexpr std::array<Ramp, 4> kRamps = {{
      {0xFBF3C9, 0xB4DBB4, 0x5BB0BC, 0x2D6FAE, 0x1B2A6B},
      {0xFCF2D4, 0xF2C66B, 0xD9823B, 0x9C4340, 0x451F45},
      {0xF8F6DE, 0xC3DD8F, 0x6FB56E, 0x2A7E5B, 0x0D3B3C},
      {0xFBF1EA, 0xF0BDB4, 0xD777A0, 0x8D3D98, 0x35195E},
  }};
  return kRamps[(std::to_underlying(layer) - 1) % kRamps.size()];
}

float share_of(Layer layer, const State& state, const Parameters& parameters, Cell cell) {
  if (layer > Layer::scent)
    return scale_of(state.schema.grids.at(grid_of(layer)))
        .share(state.grids[grid_of(layer)][cell].units());
  const Scale scale = scale_of(layer, parameters);
  if (layer == Layer::moisture)
    return scale.share(parameters.soil.wetness(state.ground.moisture[cell]));
  if (layer == Layer::minerals) return scale.share(state.ground.minerals[cell].units());
  return scale.share(layer == Layer::mass ? state.stand.mass[cell].units()
                                          : state.scent[cell] / double{kScentParts});
}

Canvas with_legend(const Canvas& picture, Layer layer, const Parameters& parameters) {
  const Scale scale = scale_of(layer, parameters);
  // The legend is laid out in units of its letters' height.
  const int unit = std::clamp(picture.width() / 64, 9, 64);
  const auto size = static_cast<float>(unit);
  Canvas canvas(std::max(picture.width(), 40 * unit), picture.height() + 7 * unit, kPaper);
  canvas.paste(picture, (canvas.width() - picture.width()) / 2, 0);
  const Brush brush{canvas};
  const int top = picture.height();
  const Region bar{2 * unit, top + 3 * unit, 29 * unit, top + 4 * unit};
  letter(brush, scale.title, Point::of(bar.left, top + 2.1 * unit), size, kInk);
  bar.each([&](int x, int y) {
    canvas.at(x, y) =
        Pixel::of(colour_along(ramp_of(layer), static_cast<float>(x - bar.left) /
                                                   static_cast<float>(bar.right - 1 - bar.left)));
  });
  for (const double mark : scale.marks()) {
    const Point foot =
        mix(Point::of(bar.left, bar.bottom), Point::of(bar.right, bar.bottom), scale.share(mark));
    brush.draw(Stroke::line(foot, foot + Point{0, 0.4F * size}, 0.1F * size), {kInk});
    letter(brush, std::format("{:.4g}", mark), foot + Point{0, 1.8F * size}, size, kInk,
           Align::centre);
  }
  for (const Terrain terrain : {Terrain::water, Terrain::rock}) {
    const int row = top + (terrain == Terrain::water ? 2 : 4) * unit;
    brush.fill({32 * unit, row, 33 * unit, row + unit},
               terrain == Terrain::water ? kPlainWater : kPlainRock);
    letter(brush, terrain == Terrain::water ? "water" : "rock", Point::of(33.7 * unit, row + unit),
           size, kInk);
  }
  return canvas;
}

}  // namespace hollow
