#pragma once

#include <optional>
#include <vector>

#include "hollow/creatures/senses/sight.hpp"
#include "hollow/platform/workers.hpp"
#include "hollow/render/layer.hpp"

namespace hollow {

/// Pixels to a cell at scale 1.
inline constexpr double kCellPixels = 16;
/// With fewer pixels to a cell than this, a cell is a single colour.
inline constexpr double kFarPixels = 3;

/// The width that suits a screen.
inline constexpr int kPicturePixels = 1536;

/// What part of the valley a picture shows, and how large.
struct Camera {
  Region cells;
  /// Pixels to a cell.
  double zoom;

  /// The picture's size. Throws InputError if it is beyond the limit.
  [[nodiscard]] Extent size() const;
  [[nodiscard]] Point point(double x, double y) const {
    return Point::of((x - cells.left) * zoom, (y - cells.top) * zoom);
  }
  /// The cells that lie in a part of the picture or within `margin` cells of it, on the grid or
  /// not.
  [[nodiscard]] Region cells_in(const Region& pixels, int margin) const;

  /// Shows `cells` about `pixels` across, or up to a third more to keep a pixel for each.
  static Camera fitting(const Region& cells, int pixels = kPicturePixels);
};

/// The scales that a user may ask for.
inline constexpr Allowed kScales = between(1.0 / 256, 32);

/// The part of x, y, width, height that is on the grid. Throws InputError, naming `option`, if none
/// is.
Region region_within(const std::array<int, 4>& asked, Extent extent, std::string_view option);

class Dye;

struct DrawnFan {
  Eye eye;
  Fan fan;
};

/// What is to be drawn.
struct Scene {
  const State& state;
  const Parameters& parameters;
  Layer layer = Layer::valley;
  std::vector<DrawnFan> fans;
  /// Faint lines between the cells.
  bool ruled = false;
  /// In summer's colours, whatever the date.
  bool seasonless = false;
  /// For a page that draws over it: with no legend and, close up, no creatures.
  bool backdrop = false;
  /// What the creatures are coloured by, if not their coats.
  const Dye* dye = nullptr;

  [[nodiscard]] Season season() const {
    return {seasonless ? parameters.climate.year / 4 : state.tick, parameters.climate.year};
  }
};

/// Whether a year would go by so fast that its colours are better held still.
inline bool seasons_would_flash(double ticks_a_second, const Parameters& parameters) {
  return 4 * ticks_a_second > parameters.climate.year;
}

/// The one renderer. A layer other than the valley gets its legend beneath.
Canvas render(const Scene& scene, const Camera& camera, const Workers& workers);

}  // namespace hollow
