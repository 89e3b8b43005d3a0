#include "hollow/creatures/motion.hpp"

#include <algorithm>

namespace hollow {
namespace {

/// A tick's travel along one axis, in 256ths of a cell, rounded to nearest.
std::int32_t stride_of(std::int32_t direction, std::int32_t speed) {
  constexpr int kShift = kDirectionBits + kSpeedBits - kPositionBits;
  return static_cast<std::int32_t>(
      (std::int64_t{direction} * speed + (std::int64_t{1} << (kShift - 1))) >> kShift);
}

}  // namespace

void move(const Pasture& pasture, Herd& herd, const Intents& intents, Ledger& ledger) {
  const View& view = pasture.view;
  Total paid = 0;
  for (int index = 0; index < herd.size(); ++index) {
    const Kind& kind = pasture.kinds[herd.kind[index]];
    const Action action = intents.actions[index];
    const Heading heading = heading_of(kHeadings + herd.heading[index] +
                                       std::clamp<int>(action.turn, -kind.turn, kind.turn));
    const double pushed =
        std::clamp<int>(action.thrust, 0, kFull) * (1.0 / kFull) * herd.top_speed[index];
    const auto speed =
        static_cast<std::int32_t>(pushed + kind.momentum * (herd.speed[index] - pushed));
    const double cells = speed * (1.0 / (1 << kSpeedBits));
    paid +=
        herd.store[index].take(herd.mass[index].times_up(kind.moving_cost * cells * cells)).total();

    // One axis at a time, so that nothing slips between two rocks that touch at a corner.
    const Direction way = direction_of(heading);
    const std::int32_t x = herd.x[index] + stride_of(way.east, speed);
    const std::int32_t y = herd.y[index] + stride_of(way.south, speed);
    const bool stopped_east = view.stops_bodies(cell_of(x), cell_of(herd.y[index]));
    if (!stopped_east) herd.x[index] = x;
    const bool stopped_south = view.stops_bodies(cell_of(herd.x[index]), cell_of(y));
    if (!stopped_south) herd.y[index] = y;
    herd.heading[index] = heading;
    herd.speed[index] = stopped_east || stopped_south ? 0 : speed;
  }
  ledger[flow::kMoving] += paid;
}

void leave(int band, Herd& herd, const Intents& intents, Leavers& leavers) {
  leavers.north.clear();
  leavers.south.clear();
  // From the end, so that a creature moved into a gap has been looked at already.
  for (int index = herd.size() - 1; index >= 0; --index) {
    const int reached = band_of(herd.y[index]);
    const bool killed = intents.outcomes[index] == Outcome::killed;
    if (reached == band && !killed) continue;
    Creature creature = herd.remove(index);
    if (!killed) (reached < band ? leavers.north : leavers.south).push_back(std::move(creature));
  }
}

}  // namespace hollow
