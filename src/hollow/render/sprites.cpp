#include "hollow/render/sprites.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "hollow/render/dye.hpp"
#include "hollow/render/grain.hpp"

namespace hollow {
namespace {

using Sprite = Sprites::Sprite;

float maturity_of(const Species& species, int generation) {
  return static_cast<float>(generation + 1) / static_cast<float>(species.generations + 1);
}

/// In cells.
float height_of(const Species& species, int generation) {
  return static_cast<float>(species.height) * mix(0.12F, 1.0F, maturity_of(species, generation));
}

/// Where a cell's plant meets the ground, up to `scatter` off the centre line.
std::pair<double, double> root_of(int x, int y, float scatter) {
  return {x + 0.5 + scatter * (grain(x, y, 3) - 0.5), y + 0.85 - scatter * grain(x, y, 4)};
}

constexpr float kScatter = 0.5F;

/// Paints one generation of one species. Small ones are drawn large and shrunk, which keeps their
/// fine stems even.
class PlantPainter {
 public:
  PlantPainter(const Species& species, int generation, const Season& season, double zoom,
               bool mirrored)
      : segments_(species.form().segments(generation)),
        bounds_(bounds_of(segments_)),
        foliage_(season.foliage(colour_named(species.colour), colour_named(species.autumn))),
        shrink_(std::max(1, static_cast<int>(48 / zoom))),
        side_(mirrored ? -1 : 1),
        bare_trunk_(species.shade > 0.25 ? 0.3F : 0) {
    const float maturity = maturity_of(species, generation);
    const auto cell = static_cast<float>(zoom * shrink_);
    size_ = height_of(species, generation) * cell;
    leaf_ =
        std::min(static_cast<float>(species.leaf) * cell * mix(0.6F, 1.0F, maturity), 0.3F * size_);
    step_ = (size_ - leaf_) / static_cast<float>(std::max(bounds_.width(), bounds_.height()));
    stem_ = std::max(0.026F * cell, leaf_ > 0 ? 0.035F * size_ : 0);
  }

  Sprite paint() {
    const int reach = static_cast<int>(1.1F * size_ / static_cast<float>(shrink_)) + 2;
    root_ = Point::of(reach * shrink_, reach * shrink_);
    large_ = Grid<Sprite::Texel>({2 * reach * shrink_, 2 * reach * shrink_});
    paint_shadow();
    paint_stems();
    if (leaf_ > 0) paint_leaves();
    return shrunk(reach);
  }

 private:
  [[nodiscard]] Point place(double x, double y) const {
    return root_ + Point::of(side_ * x, -y) * step_;
  }
  [[nodiscard]] float rise(double y) const {
    return static_cast<float>((y - bounds_.bottom) / std::max(bounds_.height(), 1e-9));
  }

  void draw(const Stroke& stroke, const Ink& ink) {
    stroke.each_pixel(large_.extent().region(), ink, [&](int x, int y, float opacity) {
      Sprite::Texel& texel = large_(x, y);
      texel = {mix(texel.colour, ink.colour, opacity), mix(texel.opacity, 1.0F, opacity)};
    });
  }

  void paint_shadow() {
    const float spread =
        std::max(0.32F * static_cast<float>(bounds_.width()) * step_, 0.12F * size_);
    const Point centre = root_ + Point{0.35F * spread, 0.05F * spread};
    draw(Stroke::line(centre - Point{0.6F * spread, 0}, centre + Point{0.6F * spread, 0}, spread),
         {kShadow, leaf_ > 0 ? 0.32F : 0.2F, 0.8F * spread + 1});
  }

  void paint_stems() {
    // A segment's depth thins it, and so does its height.
    for (const Segment& segment : segments_) {
      const auto radius = [&](double y) {
        return stem_ * mix(1.25F, 0.55F, rise(y)) /
               (1 + (leaf_ > 0 ? 0.7F : 0.12F) * static_cast<float>(segment.depth));
      };
      const Colour green = foliage_ * mix(0.3F, 1.15F, rise(segment.to_y));
      draw({place(segment.from_x, segment.from_y), place(segment.to_x, segment.to_y),
            radius(segment.from_y), radius(segment.to_y)},
           {leaf_ > 0 ? mix(kBark, foliage_ * 0.5F, segment.depth > 1 ? 0.7F : 0) : green});
    }
  }

  /// Dark leaves go behind and light ones, toward the sun, in front, which rounds the crown.
  void paint_leaves() {
    struct Leaf {
      Point centre;
      float light;
    };
    std::vector<Leaf> leaves;
    const auto middle = place((bounds_.left + bounds_.right) / 2, bounds_.top / 2);
    for (int index = 0; const Segment& segment : segments_) {
      const Point centre = place(segment.to_x, segment.to_y);
      const float sunward = dot(centre - middle, {-0.6F, -0.8F}) / size_;
      const float light = 0.42F + 0.9F * sunward + 0.7F * (grain(index++, side_, 1) - 0.5F);
      if (segment.tip && rise(segment.to_y) >= bare_trunk_) leaves.push_back({centre, light});
    }
    std::ranges::sort(leaves, {}, [](const Leaf& leaf) {
      return std::tuple(leaf.light, leaf.centre.x, leaf.centre.y);
    });
    for (const Leaf& leaf : leaves)
      draw(Stroke::disc(leaf.centre + Point{0.15F, 0.25F} * leaf_, leaf_), {foliage_ * 0.45F});
    for (const Leaf& leaf : leaves) {
      const Colour sunlit = foliage_ * 1.22F + Colour{26, 24, 4};
      draw(Stroke::disc(leaf.centre, leaf_ * mix(0.95F, 0.7F, unit_clamp(leaf.light))),
           {mix(foliage_ * 0.62F, sunlit, unit_clamp(leaf.light))});
    }
  }

  /// At its true size, and cut to what was painted.
  [[nodiscard]] Sprite shrunk(int reach) const {
    Region used{reach, reach, reach + 1, reach + 1};
    large_.extent().region().each([&](int x, int y) {
      if (large_(x, y).opacity < 0.01F) return;
      used = {std::min(used.left, x / shrink_), std::min(used.top, y / shrink_),
              std::max(used.right, x / shrink_ + 1), std::max(used.bottom, y / shrink_ + 1)};
    });
    Sprite sprite{Grid<Sprite::Texel>({used.right - used.left, used.bottom - used.top}),
                  reach - used.left, reach - used.top};
    const float weight = 1 / static_cast<float>(shrink_ * shrink_);
    Region{used.left * shrink_, used.top * shrink_, used.right * shrink_, used.bottom * shrink_}
        .each([&](int x, int y) {
          Sprite::Texel& texel = sprite.texels(x / shrink_ - used.left, y / shrink_ - used.top);
          texel = {texel.colour + large_(x, y).colour * weight,
                   texel.opacity + large_(x, y).opacity * weight};
        });
    return sprite;
  }

  std::vector<Segment> segments_;
  Bounds bounds_;
  Colour foliage_;
  int shrink_;
  int side_;
  /// The share of its height that has no leaves: a plant that casts deep shade loses its lowest.
  float bare_trunk_;
  // In pixels of the large drawing.
  float size_;
  float leaf_;
  float step_;
  float stem_;
  Point root_;
  Grid<Sprite::Texel> large_;
};

}  // namespace

Cell cell_shown_at(const Scene& scene, double x, double y) {
  const Extent extent = scene.state.extent();
  Cell shown = extent.cell(static_cast<int>(x), static_cast<int>(y));
  extent.each_around(shown, 4, [&](int near_x, int near_y) {
    const SpeciesMark mark = scene.state.stand.species(near_x, near_y);
    if (mark == kBare) return;
    const Species& species = scene.parameters.plants.species[mark - 1];
    const double half =
        height_of(species, generation_at(species.form().costs(),
                                         scene.state.stand.mass(near_x, near_y).units())) /
        2;
    const auto [root_x, root_y] = root_of(near_x, near_y, kScatter);
    const Point off = Point::of((x - root_x) / 0.85, y - (root_y - half));
    if (dot(off, off) < half * half) shown = extent.cell(near_x, near_y);
  });
  return shown;
}

Sprites::Sprites(const Scene& scene, const Camera& camera, const Workers& workers)
    : scene_(scene),
      stand_(scene.state.stand),
      camera_(camera),
      scatter_(scene.ruled ? 0 : kScatter) {
  std::vector<Species> rows = scene.parameters.plants.species;
  for (Species& species : rows) {
    // Where cells are to be counted, a plant keeps to its own.
    const double fit = scene.ruled ? std::min(1.0, 0.95 / species.height) : 1;
    species.height *= fit;
    species.leaf *= fit;
    reach_ = std::max(reach_, static_cast<int>(species.height) + 2);
    species_.push_back(
        {species.form().costs(),
         std::vector<Sprite>(2 * static_cast<std::size_t>(species.generations + 1))});
  }
  std::set<std::pair<int, int>> in_view;
  camera.cells_in(camera.size().region(), reach_)
      .within(scene.state.extent().region())
      .each([&](int x, int y) {
        const Cell cell = scene.state.extent().cell(x, y);
        if (stand_.species[cell] != kBare)
          in_view.emplace(stand_.species[cell] - 1, generation_on(cell));
      });
  const std::vector wanted(in_view.begin(), in_view.end());
  const Season season = scene.season();
  workers.each(2 * static_cast<int>(wanted.size()), [&](int job) {
    const auto [row, generation] = wanted[job / 2];
    species_[row].sprites[2 * generation + job % 2] =
        PlantPainter(rows[row], generation, season, camera.zoom, job % 2 == 1).paint();
  });
}

int Sprites::generation_on(Cell cell) const {
  return generation_at(species_[stand_.species[cell] - 1].costs, stand_.mass[cell].units());
}

void Sprites::paint(const Brush& brush) const {
  const Extent extent = stand_.species.extent();
  camera_.cells_in(brush.clip, reach_).within(extent.region()).each([&](int x, int y) {
    const Cell cell = extent.cell(x, y);
    if (stand_.species[cell] == kBare) return;
    const Sprite& sprite = species_[stand_.species[cell] - 1]
                               .sprites[2 * generation_on(cell) + (grain(x, y, 2) < 0.5F ? 0 : 1)];
    const auto [root_x, root_y] = root_of(x, y, scatter_);
    const Point root = camera_.point(root_x, root_y);
    const int left = static_cast<int>(std::floor(root.x)) - sprite.root_x;
    const int top = static_cast<int>(std::floor(root.y)) - sprite.root_y;
    const Colour tint{0.88F + 0.24F * grain(x, y, 5), 0.92F + 0.12F * grain(x, y, 5), 0.96F};
    const Extent size = sprite.texels.extent();
    Region{left, top, left + size.width, top + size.height}
        .within(brush.clip)
        .each([&](int px, int py) {
          const Sprite::Texel& texel = sprite.texels(px - left, py - top);
          Pixel& pixel = brush.canvas.at(px, py);
          if (texel.opacity > 0)
            pixel = Pixel::of(pixel.colour() * (1 - texel.opacity) + texel.colour * tint);
        });
    paint_blossom(brush, sprite, Point::of(left, top), cell);
  });
}

void Sprites::paint_blossom(const Brush& brush, const Sprite& sprite, Point corner,
                            Cell cell) const {
  const std::optional<Colour> blossom = blossom_on(scene_.state, scene_.parameters, cell);
  if (!blossom) return;
  const auto radius = static_cast<float>(0.07 * camera_.zoom);
  const int tries = 3 + 2 * generation_on(cell);
  for (int flower = 0; flower < tries; ++flower) {
    // Somewhere above the root, and only where there is a leaf to bear it.
    const auto x = static_cast<int>(grain(cell, flower, 7) *
                                    static_cast<float>(sprite.texels.extent().width - 1));
    const auto y =
        static_cast<int>(grain(cell, flower, 8) * 0.8F * static_cast<float>(sprite.root_y));
    if (sprite.texels(x, y).opacity > 0.4F)
      brush.draw(Stroke::disc(corner + Point::of(x + 0.5, y + 0.5), radius), {*blossom});
  }
}

}  // namespace hollow
