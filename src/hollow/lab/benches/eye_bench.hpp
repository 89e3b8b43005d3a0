#pragma once

// One looker in a frozen valley, using the valley's own caster, for checking by hand.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollow/render/scene.hpp"
#include "hollow/world/world.hpp"

namespace hollow {

struct Spot {
  int x;
  int y;
};

/// One sample of a ray. Its position is in cells.
struct Sample {
  double x;
  double y;
  Spot cell;
  /// In the looker's cell, which never stops a ray.
  bool own;
  Met answer;
};

class EyeBench {
 public:
  /// A valley with the plants that a text map draws and no creatures. With no path, the map is the
  /// small valley, on which kSmallValleyCreatures stand.
  static World mapped_valley(const std::optional<std::string>& path);
  static constexpr std::array<Spot, 4> kSmallValleyCreatures = {{{5, 2}, {9, 5}, {10, 2}, {0, 5}}};

  /// Who looks: a living creature by its id, or a new one on the centre of a cell.
  struct Looker {
    std::optional<std::int64_t> id;
    Spot at{};
    std::optional<int> face;
    std::optional<int> sight;
  };

  /// Adds creatures on `others`, and the looker. Throws InputError if one is off the grid.
  EyeBench(const World& world, std::span<const Spot> others, const Looker& looker);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const Parameters& parameters() const { return parameters_; }
  [[nodiscard]] const Eye& eye() const { return eye_; }

  /// What a cell, on the grid or off it, answers on behalf of the looker.
  [[nodiscard]] Met answer(int x, int y) const;
  [[nodiscard]] Fan fan(bool blind = false) const;
  /// Each sample of a ray, worked out one at a time, up to the one that stops it.
  [[nodiscard]] std::vector<Sample> trace(int ray) const;

 private:
  Creature place(Spot spot, Heading heading);

  Parameters parameters_;
  State state_;
  View view_;
  Simd simd_;
  Eye eye_{};
};

}  // namespace hollow
