#pragma once

#include <vector>

#include "hollow/render/scene.hpp"

namespace hollow {

/// The cell of the foremost plant that is drawn over a place on the grid, or else the place's own.
Cell cell_shown_at(const Scene& scene, double x, double y);

/// The plants of one picture. Each species is drawn once at each generation that is in view, and
/// copied from there onto every cell where it stands.
class Sprites {
 public:
  Sprites(const Scene& scene, const Camera& camera, const Workers& workers);

  /// Paints from north to south, so that a plant hides those behind it.
  void paint(const Brush& brush) const;

  /// A small picture with see-through parts. Its colours are already multiplied by their opacity.
  struct Sprite {
    struct Texel {
      Colour colour;
      float opacity = 0;
    };
    Grid<Texel> texels;
    /// Where the plant meets the ground.
    int root_x = 0;
    int root_y = 0;
  };

 private:
  struct Drawings {
    std::vector<double> costs;
    /// By generation, then twice for each: as drawn and mirrored.
    std::vector<Sprite> sprites;
  };

  [[nodiscard]] int generation_on(Cell cell) const;
  void paint_blossom(const Brush& brush, const Sprite& sprite, Point corner, Cell cell) const;

  const Scene& scene_;
  const Stand& stand_;
  const Camera& camera_;
  /// How far the plants stand off the centres of their cells, in cells.
  float scatter_;
  int reach_ = 1;
  std::vector<Drawings> species_;
};

}  // namespace hollow
