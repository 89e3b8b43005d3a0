#include "hollow/creatures/actions/motion.hpp"

#include <algorithm>
#include <array>

#include "hollow/creatures/costs.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/actions/motion.cpp"
#include <hwy/foreach_target.h>

#include "hollow/creatures/herd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

constexpr int kWalkers = 64;
using Column = std::array<std::int32_t, kWalkers>;

/// Each creature's travel in a tick, in 256ths of a cell, rounded to nearest.
HWY_INLINE void find_strides(const Heading* headings, const std::int32_t* speeds, int count,
                             Column& across, Column& down) {
  each_vector(0, count, [&](auto d, int i) HWY_ATTR {
    const hn::Rebind<std::int32_t, decltype(d)> integers;
    const auto speed = lanes_of(d, speeds + i) *
                       hn::Set(d, 1 / (kDirectionUnit * (1 << (kSpeedBits - kPositionBits))));
    const auto [east, south] = directions_of(d, headings + i);
    hn::StoreU(hn::DemoteTo(integers, hn::Floor(east * speed + hn::Set(d, 0.5))), integers,
               &across[i]);
    hn::StoreU(hn::DemoteTo(integers, hn::Floor(south * speed + hn::Set(d, 0.5))), integers,
               &down[i]);
  });
}

void walking_kernel(const View& view, Herd& herd) {
  const std::uint8_t* const codes = view.codes();
  const int stride = view.stride();
  Column across;
  Column down;
  Column cells;
  Column met;
  for (int first = 0; first < herd.size(); first += kWalkers) {
    const int count = std::min(kWalkers, herd.size() - first);
    std::int32_t* const x = &herd.x[first];
    std::int32_t* const y = &herd.y[first];
    std::int32_t* const speeds = &herd.speed[first];
    find_strides(&herd.heading[first], speeds, count, across, down);
    // One axis at a time, so that nothing slips between two rocks that touch at a corner.
    const auto step = [&](std::int32_t* positions, const Column& strides) HWY_ATTR {
      each_vector(0, count, [&](auto doubles, int i) HWY_ATTR {
        const hn::Rebind<std::int32_t, decltype(doubles)> d;
        hn::StoreU(hn::LoadU(d, positions + i) + hn::LoadU(d, &strides[i]), d, positions + i);
        hn::StoreU(hn::ShiftRight<kPositionBits>(hn::LoadU(d, y + i)) * hn::Set(d, stride) +
                       hn::ShiftRight<kPositionBits>(hn::LoadU(d, x + i)),
                   d, &cells[i]);
      });
      for (int i = 0; i < count; ++i) met[i] = codes[cells[i]];
      each_vector(0, count, [&](auto doubles, int i) HWY_ATTR {
        const hn::Rebind<std::int32_t, decltype(doubles)> d;
        const auto stopped = hn::TestBit(hn::LoadU(d, &met[i]), hn::Set(d, View::kSolid));
        hn::StoreU(
            hn::LoadU(d, positions + i) - hn::IfThenElseZero(stopped, hn::LoadU(d, &strides[i])), d,
            positions + i);
        hn::StoreU(hn::IfThenZeroElse(stopped, hn::LoadU(d, speeds + i)), d, speeds + i);
      });
    };
    step(x, across);
    step(y, down);
  }
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(walking_kernel);

void move(const CreatureContext& context, Herd& herd, const Intents& intents, Ledger& ledger) {
  steer_and_pay(context.simd, context.kinds, intents.actions, herd, ledger);
  HOLLOW_KERNEL(context.simd, walking_kernel)(context.view, herd);
}

void leave(const Band& band, Herd& herd, const Intents& intents, Leavers& leavers) {
  leavers.north.clear();
  leavers.south.clear();
  // From the end, so that a creature moved into a gap has been looked at already.
  for (int index = herd.size() - 1; index >= 0; --index) {
    const int row = cell_of(herd.y[index]);
    const bool killed = intents.outcomes[index] == Outcome::killed;
    if (row >= band.top && row < band.bottom && !killed) [[likely]]
      continue;
    Creature creature = herd.remove(index);
    if (!killed) (row < band.top ? leavers.north : leavers.south).push_back(std::move(creature));
  }
}

}  // namespace hollow
#endif
