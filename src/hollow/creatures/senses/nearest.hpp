#pragma once

#include <optional>
#include <tuple>

#include "hollow/creatures/context.hpp"

namespace hollow {

/// The nearest other creature within `reach` cells of one, among those for which
/// `wanted(place, east, south)` holds. A tie goes by lot.
template <class Wanted>
std::optional<Place> nearest_to(const CreatureContext& context, const Place& seeker, double reach,
                                const Wanted& wanted) {
  const std::int32_t x = context.herds[seeker.band].x[seeker.index];
  const std::int32_t y = context.herds[seeker.band].y[seeker.index];
  const auto span = static_cast<std::int32_t>(reach * (1 << kPositionBits));
  const auto id_of = [&](const Place& place) { return context.herds[place.band].id[place.index]; };
  const auto lot_of = [&](const Place& place) {
    return std::tuple(context.dice.roll(Stream::strike, id_of(place)).words[2], id_of(place));
  };

  std::optional<Place> nearest;
  std::int64_t least = std::int64_t{span} * span;
  context.view.each_creature_in(cells_within(span, x, y), [&](int band, int index) {
    const Herd& herd = context.herds[band];
    const std::int64_t east = herd.x[index] - x;
    const std::int64_t south = herd.y[index] - y;
    const std::int64_t squared = east * east + south * south;
    const Place other{band, index};
    if (squared > least || id_of(other) == id_of(seeker) || !wanted(other, east, south) ||
        (nearest && squared == least && lot_of(*nearest) < lot_of(other))) {
      return;
    }
    nearest = other;
    least = squared;
  });
  return nearest;
}

}  // namespace hollow
