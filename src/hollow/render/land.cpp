#include "hollow/render/land.hpp"

#include <cmath>

#include "hollow/core/numbers/maths.hpp"
#include "hollow/render/dye.hpp"
#include "hollow/render/grain.hpp"

namespace hollow {
namespace {

/// A smooth, rough surface that repeats every kSide points, between about -1 and 1.
class Texture {
 public:
  static constexpr int kSide = 256;
  static constexpr int kPointsACell = 8;

  Texture() : values_({kSide, kSide}) {
    for (int wave = 16; wave >= 2; wave /= 2) {
      const int knots = kSide / wave;
      values_.extent().region().each([&](int x, int y) {
        const auto knot = [&](int right, int down) {
          return grain((x / wave + right) % knots, (y / wave + down) % knots, wave) - 0.5F;
        };
        const auto ease = [&](int point) {
          return smoothstep(0.0F, static_cast<float>(wave), static_cast<float>(point % wave));
        };
        values_(x, y) += (0.4F + 0.04F * static_cast<float>(wave)) *
                         mix(mix(knot(0, 0), knot(1, 0), ease(x)),
                             mix(knot(0, 1), knot(1, 1), ease(x)), ease(y));
      });
    }
  }

  /// At a place in cells, which is not negative.
  float operator()(float x, float y) const {
    const auto left = static_cast<unsigned>(x * kPointsACell);
    const auto top = static_cast<unsigned>(y * kPointsACell);
    const float across = x * kPointsACell - static_cast<float>(left);
    const auto row = [&](unsigned point) {
      const float* const values = &values_(0, static_cast<int>(point % kSide));
      return mix(values[left % kSide], values[(left + 1) % kSide], across);
    };
    return mix(row(top), row(top + 1), y * kPointsACell - static_cast<float>(top));
  }

 private:
  Grid<float> values_;
};

/// Burnt ground heals in patches, where `rough` is lowest.
Colour charred(Colour soil, float scorch, float rough) {
  return mix(soil, kChar * (1.15F + 0.4F * rough),
             0.85F * smoothstep(0.15F, 0.65F, scorch * (1 + 0.45F * rough)));
}

}  // namespace

struct Land::Patch {
  Colour soil;
  Colour water;
  Colour rock;
  /// The edge of the water or the rock lies where its share passes one half.
  float water_share;
  float rock_share;
  float scorch;

  friend Patch operator+(const Patch& a, const Patch& b) {
    return {a.soil + b.soil,
            a.water + b.water,
            a.rock + b.rock,
            a.water_share + b.water_share,
            a.rock_share + b.rock_share,
            a.scorch + b.scorch};
  }
  friend Patch operator*(const Patch& a, float by) {
    return {a.soil * by,        a.water * by,      a.rock * by,
            a.water_share * by, a.rock_share * by, a.scorch * by};
  }
};

Land::Land(const Scene& scene)
    : scene_(scene), ground_(scene.state.ground), season_(scene.season()) {
  for (const Species& species : scene.parameters.plants.species) {
    foliage_.push_back(season_.foliage(colour_named(species.colour), colour_named(species.autumn)));
  }
}

void Land::paint(const Brush& brush, const Camera& camera) const {
  if (camera.zoom < kFarPixels || scene_.layer != Layer::valley) {
    paint_flat(brush, camera);
  } else {
    paint_blended(brush, camera);
  }
}

/// The sun is in the north-west. Slopes that face it are warm, and the others cool.
Colour Land::light_on(int x, int y) const {
  const Surface& height = ground_.elevation;
  const float facing = 0.8F * (height.nearest(x + 1, y) - height.nearest(x - 1, y)) +
                       0.6F * (height.nearest(x, y + 1) - height.nearest(x, y - 1));
  const float lit = facing / (0.9F + std::abs(facing));
  return lit > 0 ? Colour{1 + 0.36F * lit, 1 + 0.32F * lit, 1 + 0.24F * lit}
                 : Colour{1 + 0.68F * lit, 1 + 0.62F * lit, 1 + 0.44F * lit};
}

float Land::share_around(Terrain terrain, int x, int y, int reach) const {
  int count = 0;
  Region::around(x, y, reach).each([&](int near_x, int near_y) {
    count += static_cast<int>(ground_.terrain.nearest(near_x, near_y) == terrain);
  });
  return static_cast<float>(count) / static_cast<float>((2 * reach + 1) * (2 * reach + 1));
}

Colour Land::soil_at(int x, int y) const {
  // Plants dry their own cells, and rock and water hold no moisture, so the soil nearby is
  // averaged.
  Water moisture;
  int soil = 0;

  ground_.extent().each_around(ground_.extent().cell(x, y), 1, [&](int near_x, int near_y) {
    moisture += ground_.moisture(near_x, near_y);
    soil += static_cast<int>(ground_.terrain(near_x, near_y) == Terrain::soil);
  });
  const auto wetness =
      static_cast<float>(scene_.parameters.soil.wetness(moisture) / std::max(soil, 1));
  return season_.soil(wetness) * light_on(x, y);
}

float Land::scorch_at(int x, int y) const {
  return static_cast<float>(ground_.scorch(x, y)) / kAlight;
}

Colour Land::water_at(int x, int y) const {
  const float depth = smoothstep(
      0.35F, 1.05F,
      (share_around(Terrain::water, x, y, 4) + share_around(Terrain::water, x, y, 1)) / 2);
  return mix(mix(kShallows, kDeeps, depth), kFrost, season_.winter * 0.4F * (1 - depth));
}

Colour Land::rock_at(int x, int y) const {
  return mix(kRock, kFrost, 0.6F * season_.winter) * light_on(x, y);
}

Colour Land::flat_colour(int x, int y) const {
  const Cell cell = ground_.extent().cell(x, y);
  const Terrain terrain = ground_.terrain[cell];
  if (scene_.layer != Layer::valley) {
    if (terrain != Terrain::soil) return terrain == Terrain::water ? kPlainWater : kPlainRock;
    return colour_along(ramp_of(scene_.layer),
                        share_of(scene_.layer, scene_.state, scene_.parameters, cell));
  }
  if (terrain != Terrain::soil) return terrain == Terrain::water ? water_at(x, y) : rock_at(x, y);
  const SpeciesMark plant = scene_.state.stand.species[cell];
  if (ground_.scorch[cell] == kAlight) return kEmber;
  const Colour soil = charred(soil_at(x, y), scorch_at(x, y), 0);
  if (plant == kBare) return soil;
  const auto mass = static_cast<float>(scene_.state.stand.mass[cell].units());
  Colour foliage = foliage_[plant - 1];
  if (const auto blossom = blossom_on(scene_.state, scene_.parameters, cell))
    foliage = mix(foliage, *blossom, 0.14F);
  return mix(soil, foliage * light_on(x, y) * 0.85F, 0.35F + 0.65F * mass / (mass + 60));
}

Land::Patch Land::patch_at(int x, int y) const {
  x = std::clamp(x, 0, ground_.extent().width - 1);
  y = std::clamp(y, 0, ground_.extent().height - 1);
  // Mixing in the neighbours rounds the corners, and leaves straight edges where they are.
  const auto share = [&](Terrain terrain) {
    return mix(static_cast<float>(ground_.terrain(x, y) == terrain), share_around(terrain, x, y, 1),
               scene_.ruled ? 0 : 0.45F);
  };
  const float water = share(Terrain::water);
  return {soil_at(x, y),        water > 0 ? water_at(x, y) : kShallows,
          rock_at(x, y),        water,
          share(Terrain::rock), scorch_at(x, y)};
}

void Land::paint_flat(const Brush& brush, const Camera& camera) const {
  const Region& clip = brush.clip;
  const auto cell_at = [&](int pixel, int first, int end) {
    return std::min(first + static_cast<int>((pixel + 0.5) / camera.zoom), end - 1);
  };
  int last_y = -1;
  for (int row = clip.top; row < clip.bottom; ++row) {
    const int y = cell_at(row, camera.cells.top, camera.cells.bottom);
    for (int column = clip.left, last_x = -1; column < clip.right; ++column) {
      const int x = cell_at(column, camera.cells.left, camera.cells.right);
      Pixel& pixel = brush.canvas.at(column, row);
      if (y == last_y) {
        pixel = brush.canvas.at(column, row - 1);
      } else {
        pixel = x == last_x ? brush.canvas.at(column - 1, row) : Pixel::of(flat_colour(x, y));
      }
      last_x = x;
    }
    last_y = y;
  }
}

void Land::paint_blended(const Brush& brush, const Camera& camera) const {
  static const Texture kTexture;
  const Region cells = camera.cells_in(brush.clip, 1);
  Grid<Patch> patches({cells.right - cells.left, cells.bottom - cells.top});
  cells.each([&](int x, int y) { patches(x - cells.left, y - cells.top) = patch_at(x, y); });
  const auto zoom = static_cast<float>(camera.zoom);
  const float raggedness = scene_.ruled ? 0.02F : 0.11F;
  const auto inside = [&](float share) { return unit_clamp((share - 0.5F) * 0.7F * zoom + 0.5F); };

  // Where cells are to be counted, their corners stay nearly square.
  const auto blend = [&](double share) {
    return scene_.ruled ? smoothstep(0.2F, 0.8F, static_cast<float>(share))
                        : static_cast<float>(share);
  };
  const float fine = 0.035F * smoothstep(8.0F, 24.0F, zoom);
  std::vector<Patch> row(patches.extent().width);
  for (int py = brush.clip.top; py < brush.clip.bottom; ++py) {
    const double y = camera.cells.top + (py + 0.5) / camera.zoom;
    const double down = y - 0.5 - cells.top;
    const auto above = static_cast<int>(down);
    for (int x = 0; x < patches.extent().width; ++x) {
      row[x] = mix(patches(x, above), patches(x, above + 1), blend(down - above));
    }
    for (int px = brush.clip.left; px < brush.clip.right; ++px) {
      const double x = camera.cells.left + (px + 0.5) / camera.zoom;
      const double across = x - 0.5 - cells.left;
      const auto left = static_cast<int>(across);
      const Patch patch = mix(row[left], row[left + 1], blend(across - left));
      const Point at = Point::of(x, y);
      const float rough = kTexture(at.x, at.y);
      const float speckle = fine > 0 ? fine * kTexture(4.3F * at.y, 3.1F * at.x) : 0;
      Colour colour = patch.soil * (1 + 0.05F * rough + 1.6F * speckle);
      if (patch.scorch > 0) colour = charred(colour, patch.scorch, rough + 16 * speckle);
      if (patch.rock_share > 0) {
        const float edge = patch.rock_share + raggedness * rough;
        const float relief =
            kTexture(0.5F * at.x + 0.08F, 0.5F * at.y + 0.08F) - kTexture(0.5F * at.x, 0.5F * at.y);
        const Colour rock = patch.rock * (0.86F + 0.14F * smoothstep(0.5F, 0.8F, edge) +
                                          0.42F * relief + 0.03F * rough + 2 * speckle);
        colour = mix(colour * (1 - 0.25F * smoothstep(0.1F, 0.5F, edge)), rock, inside(edge));
      }
      if (patch.water_share > 0) {
        const float edge = patch.water_share + 0.6F * raggedness * rough;
        const float ripple = smoothstep(0.45F, 0.9F, kTexture(0.4F * at.x, 2.2F * at.y));
        const Colour water =
            mix(patch.water, kFrost, 0.16F * ripple + 0.35F * (1 - smoothstep(0.5F, 0.62F, edge)));
        colour =
            mix(mix(colour, kShore, 0.75F * smoothstep(0.2F, 0.45F, edge)), water, inside(edge));
      }
      brush.canvas.at(px, py) = Pixel::of(colour);
    }
  }
}

}  // namespace hollow
