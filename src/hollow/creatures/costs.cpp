#include "hollow/creatures/costs.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/costs.cpp"
#include <hwy/foreach_target.h>

#include "hollow/creatures/herd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

void speed_kernel(std::span<const Kind> kinds, const std::int32_t* thrusts, Herd& herd,
                  Ledger& ledger) {
  const ByKind momentum(kinds, &Kind::momentum);
  const ByKind cost(kinds, &Kind::moving_cost);
  for (int begin = 0; begin < herd.size(); begin += Tally::kCells) {
    Tally paid;
    each_vector(begin, std::min(herd.size(), begin + Tally::kCells), [&](auto d, int i) HWY_ATTR {
      const hn::Rebind<std::int32_t, decltype(d)> integers;
      const std::uint8_t* const kind = &herd.kind[i];
      const auto pushed =
          lanes_of(d, thrusts + i) * hn::Set(d, 1.0 / kFull) * lanes_of(d, &herd.top_speed[i]);
      const auto speed =
          hn::Floor(pushed + momentum(d, kind) * (lanes_of(d, &herd.speed[i]) - pushed));
      const auto cells = speed * hn::Set(d, 1.0 / (1 << kSpeedBits));
      auto store = lanes_of(d, &herd.store[i]);
      pay(d, hn::Ceil(lanes_of(d, &herd.mass[i]) * (cost(d, kind) * cells * cells)), store, paid);
      hn::StoreU(store, d, &herd.store[i].quanta);
      hn::StoreU(hn::DemoteTo(integers, hn::Max(speed, hn::Zero(d))), integers, &herd.speed[i]);
    });
    ledger[flow::kMoving] += paid.total();
  }
}

void upkeep_kernel(std::span<const Kind> kinds, Herd& herd, Ledger& ledger) {
  const ByKind a_gram(kinds, &Kind::living_cost);
  const ByKind a_cell(kinds, [](const Kind& kind) { return Energy::of(kind.seeing_cost).quanta; });
  const ByKind a_brain(kinds, [](const Kind& kind) {
    return Energy::of(kind.controller == Driver::brain ? kind.thinking_cost * kind.neurons : 0)
        .quanta;
  });
  const ByKind usual_legs(kinds, &Kind::legs_cost);
  const ByKind per_speed(kinds, [](const Kind& kind) {
    return 1 / std::max(kind.top_speed * (1 << kSpeedBits), 1.0);
  });
  for (int begin = 0; begin < herd.size(); begin += Tally::kCells) {
    Tally living;
    Tally seeing;
    Tally thinking;
    Tally legs;
    each_vector(begin, std::min(herd.size(), begin + Tally::kCells), [&](auto d, int i) HWY_ATTR {
      const std::uint8_t* const kind = &herd.kind[i];
      const auto mass = lanes_of(d, &herd.mass[i]);
      const auto ratio =
          hn::Min(lanes_of(d, &herd.top_speed[i]) * per_speed(d, kind), hn::Set(d, 8));
      auto store = lanes_of(d, &herd.store[i]);
      pay(d, hn::Ceil(mass * a_gram(d, kind)), store, living);
      pay(d, lanes_of(d, &herd.sight[i]) * a_cell(d, kind), store, seeing);
      pay(d, a_brain(d, kind), store, thinking);
      pay(d, hn::Ceil(mass * (usual_legs(d, kind) * (ratio * ratio) * (ratio * ratio))), store,
          legs);
      hn::StoreU(store, d, &herd.store[i].quanta);
    });
    ledger[flow::kLiving] += living.total();
    ledger[flow::kSeeing] += seeing.total();
    ledger[flow::kThinking] += thinking.total();
    ledger[flow::kLegs] += legs.total();
  }
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(speed_kernel);
HWY_EXPORT(upkeep_kernel);

void pay_for_speed(Simd simd, std::span<const Kind> kinds, const std::int32_t* thrusts, Herd& herd,
                   Ledger& ledger) {
  HOLLOW_KERNEL(simd, speed_kernel)(kinds, thrusts, herd, ledger);
}

void pay_upkeep(Simd simd, std::span<const Kind> kinds, Herd& herd, Ledger& ledger) {
  HOLLOW_KERNEL(simd, upkeep_kernel)(kinds, herd, ledger);
}

}  // namespace hollow
#endif
