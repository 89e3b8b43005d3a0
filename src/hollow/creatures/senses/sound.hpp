#pragma once

// Sound passes through plants, and is heard on four sides.

#include <bitset>
#include <cmath>

#include "hollow/creatures/mechanism.hpp"

namespace hollow {

/// A sound reaches no further than the next band.
inline constexpr double kLongestEarshot = Bands::kLeastRows;

inline std::vector<SenseColumn> four_sides() {
  return {{"ahead"}, {"right", "left"}, {"behind"}, {"left", "right"}};
}

/// Adds each sound within `reach` cells to the side on which a listener hears it. It fades evenly
/// to nothing. `each_sound(herd, emit)` calls `emit(index, loudness)`, with loudness up to kFull.
/// Few creatures make a sound, so the search is about them and not about the listeners.
template <class EachSound>
void listen(const Sensing& sensing, double reach, const EachSound& each_sound) {
  const CreatureContext& context = sensing.context;
  const Band& band = sensing.band;
  const Herd& listeners = sensing.herd();
  const auto span = static_cast<std::int32_t>(reach * (1 << kPositionBits));
  const double fading = 1.0 / std::max(span, 1);
  const Region own{0, band.top, context.extent().width, band.bottom};
  const int last = std::min<int>(band.index + 1, std::ssize(context.herds) - 1);
  std::bitset<2 * kMostKinds> listens;
  for (int kind = 0; kind < std::ssize(context.kinds); ++kind)
    listens[kind] = sensing.includes(kind);
  struct Sound {
    std::int32_t east;
    std::int32_t south;
    int loudness;
    int listener;
  };
  // Working them out apart from the search lets the square roots overlap.
  thread_local std::vector<Sound> sounds;
  std::vector<Sound>& near = sounds;
  near.clear();
  for (const Herd& herd : context.herds.first(last + 1).subspan(std::max(band.index - 1, 0))) {
    each_sound(herd, [&](int source, int loudness) {
      const std::int32_t x = herd.x[source];
      const std::int32_t y = herd.y[source];
      const Region reached = cells_within(span, x, y).within(own);
      if (reached.top >= reached.bottom) return;
      const int itself = &herd == &listeners ? source : -1;
      context.view.each_creature_in(reached, [&](int /*band*/, int index) {
        near.push_back({x - listeners.x[index], y - listeners.y[index],
                        loudness * static_cast<int>(index != itself), index});
      });
    });
  }
  for (const auto [east, south, loudness, index] : near) {
    if (!listens[listeners.kind[index]]) continue;
    const Direction way = direction_of(listeners.heading[index]);
    const std::int64_t ahead = std::int64_t{east} * way.east + std::int64_t{south} * way.south;
    const std::int64_t right = std::int64_t{south} * way.east - std::int64_t{east} * way.south;
    // Ahead, right, behind, left, with no branch.
    const auto beside = static_cast<int>(std::abs(right) > std::abs(ahead));
    const int side = beside + 2 * static_cast<int>(beside * right + (1 - beside) * ahead < 0);
    const auto heard =
        static_cast<int>(loudness * (1 - std::sqrt(east * east + south * south) * fading));
    std::int16_t& sum = sensing.columns[index][side];
    sum = static_cast<std::int16_t>(std::min(sum + std::max(heard, 0), kFull));
  }
}

}  // namespace hollow
