#pragma once

// How a creature looks. A kind that has `taste` or `carnivory` is drawn from its traits, and any
// other from its diet.

#include <cstdint>
#include <optional>
#include <span>

#include "hollow/render/brush.hpp"
#include "hollow/world/state.hpp"

namespace hollow {

/// A part of a body seen from above, in body lengths; x runs toward the nose and y to the right.
struct Limb {
  Stroke stroke;
  /// Times the coat's colour.
  float tone;
};

/// There are few enough shapes for each to be drawn once and copied. The plain ones come first, by
/// Diet, and the rest are drawn from traits.
inline constexpr int kPlainFigures = 2;
inline constexpr int kFigures = 227;
std::span<const Limb> figure_of(int figure);

struct Likeness {
  std::uint8_t figure;
  Colour coat;
  /// In cells.
  double length;
};

Likeness likeness_of(const Kind& kind, const Schema& schema, const Creature& creature);

/// What of a body shows.
struct Features {
  double mass;
  double sight;
  double top_speed;
  double hue;
  std::optional<double> taste;
  std::optional<double> carnivory;

  /// `trait(name)` gives an optional number.
  static Features from(const auto& trait) {
    return {trait("mass").value_or(0),
            trait("sight").value_or(0),
            trait("top_speed").value_or(0),
            trait("hue").value_or(0),
            trait("taste"),
            trait("carnivory")};
  }
};

Likeness likeness_of(const Kind& kind, const Features& features);

}  // namespace hollow
