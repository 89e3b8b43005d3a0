#include "viewer/page_data.hpp"

#include <cmath>
#include <utility>

#include "hollow/lab/runs/chronicle.hpp"
#include "viewer/keys.hpp"

namespace hollow::viewer {
namespace {

constexpr int kMostScreenPixels = 4096 * 4096;
constexpr int kRampStops = 14;

struct Sighting {
  double id;
  float x;
  float y;
  std::uint16_t length;
  std::uint16_t heading;
  Pixel coat;
  std::uint8_t figure;
};
static_assert(sizeof(Sighting) == 24);

Json legend_of(Layer layer, const Parameters& parameters) {
  Json legend = {{"name", layer_names(parameters)[std::to_underlying(layer)]}};
  if (layer == Layer::valley) return legend;
  const Scale scale = scale_of(layer, parameters);
  legend["title"] = scale.title;
  for (const std::uint32_t colour : ramp_of(layer))
    legend["ramp"].push_back(colour_text(Colour::of(colour)));
  for (const double mark : scale.marks())
    legend["marks"].push_back({{"value", mark}, {"share", scale.share(mark)}});
  return legend;
}

}  // namespace

Camera camera_in(const Json& keys, Extent extent) {
  // Cut to the grid, since a page may have yet to hear of a new valley.
  const auto edge = [&](const char* key, int least, int most) {
    return std::clamp(number_in<int>(keys, key, 0, kLongestSide), least, most);
  };
  const int left = edge("left", 0, extent.width - 1);
  const int top = edge("top", 0, extent.height - 1);
  const Camera camera{
      {left, top, edge("right", left + 1, extent.width), edge("bottom", top + 1, extent.height)},
      number_in<double>(keys, "zoom", 1.0 / 64, 160)};
  if (camera.size().cells() > kMostScreenPixels)
    throw InputError("the view is larger than 4096x4096 pixels");
  return camera;
}

Dye dye_in(const Json& keys, const World& world) {
  return {world.state(), world.parameters(),
          keys.contains("dye") ? text_in(keys, "dye") : std::string(Dye::kCoat),
          keys.contains("only") ? number_in<std::int64_t>(keys, "only", 0, 0x1p53) : 0};
}

Json legend_of(const Dye& dye) {
  Json legend = {{"entries", Json::array()}};
  for (const auto& [name, colour] : dye.key())
    legend["entries"].push_back({{"name", name}, {"colour", colour_text(colour)}});
  const std::optional<Dye::Range>& range = dye.range();
  if (!range) return legend;
  for (int stop = 0; stop <= kRampStops; ++stop) {
    const double share = stop / double{kRampStops};
    const double value = std::lerp(range->least, range->most, share);
    legend["ramp"].push_back(colour_text(range->colour(value)));
    if (2 * stop % kRampStops == 0) legend["marks"].push_back({{"value", value}, {"share", share}});
  }
  return legend;
}

std::string creatures_in(const World& world, const Camera& camera, const Dye& dye) {
  std::string bytes;
  const Region& cells = camera.cells;
  const Bands& bands = world.state().bands;
  for (int band = bands.of_row(cells.top);
       band * bands.rows() < cells.bottom && camera.zoom >= kFarPixels; ++band) {
    const Herd& herd = world.state().herds[band];
    for (int index = 0; index < herd.size(); ++index) {
      if (!cells.contains(cell_of(herd.x[index]), cell_of(herd.y[index]))) continue;
      const std::optional<Likeness> likeness = dye.likeness(herd.at(index));
      if (!likeness) continue;
      const Sighting sighting{static_cast<double>(herd.id[index]),
                              static_cast<float>(cells_of(herd.x[index])),
                              static_cast<float>(cells_of(herd.y[index])),
                              static_cast<std::uint16_t>(1024 * likeness->length),
                              static_cast<std::uint16_t>(herd.heading[index]),
                              Pixel::of(likeness->coat),
                              likeness->figure};
      bytes.append(reinterpret_cast<const char*>(&sighting), sizeof sighting);
    }
  }
  return bytes;
}

std::string ray_colour(Met met) {
  if (met == Met::plant) return "#8fe0a0";
  return met == Met::water ? "#6fb7e8" : colour_text(colour_of(met));
}

Json look_of(const World& world) {
  const Parameters& parameters = world.parameters();
  Json look = {{"width", world.state().extent().width},
               {"height", world.state().extent().height},
               {"close_zoom", kFarPixels},
               {"cast", cast_of(parameters)},
               {"dyes", Dye::names(parameters)},
               {"shadow", colour_text(kShadow)},
               {"plain", {{"water", colour_text(kPlainWater)}, {"rock", colour_text(kPlainRock)}}}};
  for (std::size_t layer = 0; layer < layer_names(parameters).size(); ++layer)
    look["layers"].push_back(legend_of(static_cast<Layer>(layer), parameters));
  for (const Met met : {Met::nothing, Met::plant, Met::creature, Met::water, Met::rock})
    look["rays"][name_of(met)] = ray_colour(met);
  return look;
}

Json live_settings(const World& world) {
  Parameters parameters = world.parameters();
  Json settings = Json::array();
  for (const Section& section : sections_of(parameters)) {
    for (const Setting& setting : section.settings) {
      const std::optional<Value> value = value_of(setting);
      if (setting.allowed.founding || !value ||
          !is_in_use(setting, section.name, parameters, world.state().schema))
        continue;
      settings.push_back(
          {{"section", section.name},
           {"name", setting.name},
           {"value", std::holds_alternative<std::string>(*value) ? std::get<std::string>(*value)
                                                                 : spelled(*value)},
           {"unit", setting.unit},
           {"takes", allowed_by(setting)},
           {"meaning", setting.meaning}});
    }
  }
  return settings;
}

}  // namespace hollow::viewer
