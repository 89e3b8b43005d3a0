#include "hollow/creatures/motion.hpp"

#include <algorithm>

#include "hollow/creatures/costs.hpp"

namespace hollow {
namespace {

/// A tick's travel along one axis, in 256ths of a cell, rounded to nearest.
std::int32_t stride_of(std::int32_t direction, std::int32_t speed) {
  constexpr int kShift = kDirectionBits + kSpeedBits - kPositionBits;
  return static_cast<std::int32_t>(
      (std::int64_t{direction} * speed + (std::int64_t{1} << (kShift - 1))) >> kShift);
}

}  // namespace

void move(const Pasture& pasture, Herd& herd, const Intents& intents,
          std::vector<std::int32_t>& thrusts, Ledger& ledger) {
  thrusts.resize(herd.size());
  std::ranges::transform(intents.actions, thrusts.begin(), [](const Action& action) {
    return std::clamp<std::int16_t>(action.thrust, 0, kFull);
  });
  pay_for_speed(pasture.simd, pasture.kinds, thrusts.data(), herd, ledger);

  const int size = herd.size();
  for (int index = 0; index < size; ++index) {
    const int sharpest = pasture.kinds[herd.kind[index]].turn;
    const unsigned turned =
        kHeadings + herd.heading[index] +
        std::max(-sharpest, std::min<int>(intents.actions[index].turn, sharpest));
    herd.heading[index] = static_cast<Heading>(turned % kHeadings);
  }
  // A copy of the view's whereabouts, which the stores below could not be proved to leave alone.
  const std::uint8_t* const codes = pasture.view.codes();
  const int stride = pasture.view.stride();
  const auto stops = [&](std::int32_t x, std::int32_t y) {
    return View::stops_bodies(codes[cell_of(y) * stride + cell_of(x)]);
  };
  for (int index = 0; index < size; ++index) {
    const Direction way = direction_of(herd.heading[index]);
    const std::int32_t speed = herd.speed[index];
    const std::int32_t x = herd.x[index] + stride_of(way.east, speed);
    const std::int32_t y = herd.y[index] + stride_of(way.south, speed);
    // One axis at a time, so that nothing slips between two rocks that touch at a corner.
    if (!stops(x, herd.y[index]) && !stops(x, y)) [[likely]] {
      herd.x[index] = x;
      herd.y[index] = y;
      continue;
    }
    if (!stops(x, herd.y[index])) herd.x[index] = x;
    if (!stops(herd.x[index], y)) herd.y[index] = y;
    herd.speed[index] = 0;
  }
}

void leave(int band, Herd& herd, const Intents& intents, Leavers& leavers) {
  leavers.north.clear();
  leavers.south.clear();
  // From the end, so that a creature moved into a gap has been looked at already.
  for (int index = herd.size() - 1; index >= 0; --index) {
    const int reached = band_of(herd.y[index]);
    const bool killed = intents.outcomes[index] == Outcome::killed;
    if (reached == band && !killed) [[likely]]
      continue;
    Creature creature = herd.remove(index);
    if (!killed) (reached < band ? leavers.north : leavers.south).push_back(std::move(creature));
  }
}

}  // namespace hollow
