#include "hollow/render/figures.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "hollow/render/dye.hpp"
#include "hollow/render/grain.hpp"

namespace hollow {
namespace {

Point way_of(int degrees) {
  const Direction way = direction_of(heading_of(degrees));
  return Point::of(way.east / kDirectionUnit, way.south / kDirectionUnit);
}

/// Too small for ears: a drop that points the way it faces.
constexpr std::array<Limb, 1> kDrop = {{{{{-0.16F, 0}, {0.42F, 0}, 0.24F, 0.06F}, 1}}};

/// From afar it is its cell, at `opacity`.
void paint_creature(const Brush& brush, const Creature& creature, const Likeness& likeness,
                    float opacity, const Camera& camera) {
  const Point centre = camera.point(cells_of(creature.x), cells_of(creature.y));
  const Colour coat = likeness.coat;
  if (camera.zoom < kFarPixels) {
    const Point corner = camera.point(cell_of(creature.x), cell_of(creature.y));
    const auto size = static_cast<float>(camera.zoom);
    const Region cell{static_cast<int>(corner.x), static_cast<int>(corner.y),
                      static_cast<int>(corner.x + std::max(size, 1.0F)),
                      static_cast<int>(corner.y + std::max(size, 1.0F))};
    cell.within(brush.clip).each([&](int x, int y) {
      Pixel& pixel = brush.canvas.at(x, y);
      pixel = Pixel::of(mix(pixel.colour(), coat, opacity));
    });
    return;
  }

  const auto length = static_cast<float>(camera.zoom * likeness.length);
  const Point ahead = way_of(creature.heading) * length;
  const auto placed = [&](const Stroke& part, float swell, Point shift) {
    const auto at = [&](Point point) {
      return centre + shift + ahead * point.x + Point{-ahead.y, ahead.x} * point.y;
    };
    return Stroke{at(part.from), at(part.to), part.from_radius * length + swell,
                  part.to_radius * length + swell};
  };
  const std::span<const Limb> limbs = length < 11 ? kDrop : figure_of(likeness.figure);
  brush.draw(placed(kDrop[0].stroke, 0, Point{0.08F, 0.12F} * length),
             {kShadow, 0.4F, 1 + 0.2F * length});
  const float outline = std::max(0.03F * length, 0.35F);
  for (const Limb& limb : limbs) brush.draw(placed(limb.stroke, outline, {}), {coat * 0.3F, 0.85F});
  for (const Limb& limb : limbs) brush.draw(placed(limb.stroke, 0, {}), {coat * limb.tone});
}

}  // namespace

void paint_creatures(const Brush& brush, const Scene& scene, const Camera& camera) {
  const Region near = camera.cells_in(brush.clip, 3).within(scene.state.extent().region());
  std::vector<Creature> creatures;
  const Bands& bands = scene.state.bands;
  for (int band = bands.of_row(near.top); band * bands.rows() < near.bottom; ++band) {
    const Herd& herd = scene.state.herds[band];
    for (int index = 0; index < herd.size(); ++index) {
      if (near.contains(cell_of(herd.x[index]), cell_of(herd.y[index])))
        creatures.push_back(herd.at(index));
    }
  }
  // Not in the order of storage, which would show in the picture.
  std::ranges::sort(creatures, {},
                    [](const Creature& creature) { return std::pair(creature.kind, creature.id); });
  const Dye coats(scene.state, scene.parameters);
  const Dye& dye = scene.dye != nullptr ? *scene.dye : coats;
  // A coat that says nothing of its wearer is faint, so that a herd shows without hiding the land.
  const auto size = static_cast<float>(camera.zoom);
  const float crowding = std::min(1.0F, size * size);
  for (const Creature& creature : creatures) {
    const std::optional<Likeness> likeness = dye.likeness(creature);
    if (!likeness) continue;
    const float coat = likeness->figure < kPlainFigures ? 0.45F : 0.85F;
    paint_creature(brush, creature, *likeness, dye.is_plain() ? coat * crowding : 1, camera);
  }
}

void paint_fan(const Brush& brush, const DrawnFan& fan, const Camera& camera) {
  const Point eye = camera.point(cells_of(fan.eye.x), cells_of(fan.eye.y));
  const auto zoom = static_cast<float>(camera.zoom);
  const float width = std::max(1.6F, 0.05F * zoom);
  for (const bool outline : {true, false}) {
    for (int ray = 0; ray < kRays; ++ray) {
      const Ray& seen = fan.fan[ray];
      const Point end = eye + way_of(fan.eye.heading + angle_of_ray(ray)) *
                                  (static_cast<float>(seen.distance()) * zoom);
      const Ink ink = outline ? Ink{kShadow, 0.55F} : Ink{colour_of(seen.met)};
      const float swell = outline ? 0.45F * width : 0;
      brush.draw(Stroke::line(eye, end, width + 2 * swell), ink);
      if (seen.met != Met::nothing) brush.draw(Stroke::disc(end, 1.3F * width + swell), ink);
    }
  }
}

void paint_flames(const Brush& brush, const Scene& scene, const Camera& camera) {
  const auto zoom = static_cast<float>(camera.zoom);
  camera.cells_in(brush.clip, 3).within(scene.state.extent().region()).each([&](int x, int y) {
    if (scene.state.ground.scorch(x, y) != kAlight) return;
    brush.draw(Stroke::disc(camera.point(x + 0.5, y + 0.3), zoom), {kEmber, 0.3F, 2 * zoom});
    for (std::uint32_t tongue = 0; tongue < 3; ++tongue) {
      const Point foot =
          camera.point(x + 0.25 + 0.25 * tongue, y + 0.55 + 0.3 * grain(x, y, tongue));
      const Point rise =
          Point{0.4F * grain(x, y, tongue + 3) - 0.12F, -0.45F - 0.7F * grain(x, y, tongue + 6)} *
          zoom;
      brush.draw({foot, foot + rise, 0.24F * zoom, 0.02F * zoom}, {kEmber});
      brush.draw({foot, foot + rise * 0.6F, 0.14F * zoom, 0.02F * zoom}, {kFlame});
    }
  });
}

}  // namespace hollow
