#include "hollow/creatures/costs.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/costs.cpp"
#include <hwy/foreach_target.h>

#include "hollow/creatures/herd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

void speed_kernel(std::span<const Kind> kinds, std::span<const Action> actions, Herd& herd,
                  Ledger& ledger) {
  const std::int32_t* const top_speeds = herd.top_speed.data();
  const Energy* const masses = herd.mass.data();
  std::int32_t* const speeds = herd.speed.data();
  Heading* const headings = herd.heading.data();
  Energy* const stores = herd.store.data();
  each_part(kinds, herd, [&](const Kind& kind, int begin, int end) HWY_ATTR {
    const double momentum = kind.momentum;
    const double cost = kind.moving_cost;
    const int sharpest = kind.turn;
    Tally paid;
    each_vector(begin, end, [&](auto d, int i) HWY_ATTR {
      const hn::Rebind<std::int32_t, decltype(d)> integers;
      const hn::Rebind<Heading, decltype(d)> shorts;
      const auto [wanted_turn, wanted_thrust] = action_pair<0>(d, &actions[i]);
      const auto circle = hn::Set(integers, kHeadings);
      auto heading =
          hn::PromoteTo(integers, hn::LoadU(shorts, headings + i)) +
          hn::Clamp(wanted_turn, hn::Set(integers, -sharpest), hn::Set(integers, sharpest)) -
          circle;
      for (int lap = 0; lap < 2; ++lap) heading += hn::And(hn::BroadcastSignBit(heading), circle);
      hn::StoreU(hn::DemoteTo(shorts, heading), shorts, headings + i);

      const auto thrust = hn::Clamp(wanted_thrust, hn::Zero(integers), hn::Set(integers, kFull));
      const auto pushed =
          hn::PromoteTo(d, thrust) * hn::Set(d, 1.0 / kFull) * lanes_of(d, top_speeds + i);
      const auto speed =
          hn::Floor(pushed + hn::Set(d, momentum) * (lanes_of(d, speeds + i) - pushed));
      const auto cells = speed * hn::Set(d, 1.0 / (1 << kSpeedBits));
      auto store = lanes_of(d, stores + i);
      pay(d, hn::Ceil(lanes_of(d, masses + i) * (hn::Set(d, cost) * cells * cells)), store, paid);
      hn::StoreU(store, d, &stores[i].quanta);
      hn::StoreU(hn::DemoteTo(integers, hn::Max(speed, hn::Zero(d))), integers, speeds + i);
    });
    ledger[flow::kMoving] += paid.total();
  });
}

void upkeep_kernel(std::span<const Kind> kinds, const Schema& schema, Herd& herd, Ledger& ledger) {
  const std::int32_t* const top_speeds = herd.top_speed.data();
  const std::uint8_t* const sights = herd.sight.data();
  const Energy* const masses = herd.mass.data();
  Energy* const stores = herd.store.data();
  each_part(kinds, herd, [&](const Kind& kind, int begin, int end) HWY_ATTR {
    const double a_gram = kind.living_cost;
    const Anatomy& anatomy = schema.anatomies[&kind - kinds.data()];
    const double a_cell = Energy::of(anatomy.wiring.sees ? kind.seeing_cost : 0).quanta;
    const double other_senses = Energy::of(anatomy.sensing_cost).quanta;
    const double a_brain =
        Energy::of(kind.controller == Driver::brain ? kind.thinking_cost * kind.neurons : 0).quanta;
    const double usual_legs = kind.legs_cost;
    const double per_speed = 1 / std::max(kind.top_speed * (1 << kSpeedBits), 1.0);
    Tally living;
    Tally seeing;
    Tally thinking;
    Tally legs;
    each_vector(begin, end, [&](auto d, int i) HWY_ATTR {
      const auto mass = lanes_of(d, masses + i);
      const auto ratio =
          hn::Min(lanes_of(d, top_speeds + i) * hn::Set(d, per_speed), hn::Set(d, 8));
      auto store = lanes_of(d, stores + i);
      pay(d, hn::Ceil(mass * hn::Set(d, a_gram)), store, living);
      pay(d, lanes_of(d, sights + i) * hn::Set(d, a_cell) + hn::Set(d, other_senses), store,
          seeing);
      pay(d, hn::Set(d, a_brain), store, thinking);
      pay(d, hn::Ceil(mass * (hn::Set(d, usual_legs) * (ratio * ratio) * (ratio * ratio))), store,
          legs);
      hn::StoreU(store, d, &stores[i].quanta);
    });
    ledger[flow::kLiving] += living.total();
    ledger[flow::kSeeing] += seeing.total();
    ledger[flow::kThinking] += thinking.total();
    ledger[flow::kLegs] += legs.total();
  });
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(speed_kernel);
HWY_EXPORT(upkeep_kernel);

void steer_and_pay(Simd simd, std::span<const Kind> kinds, std::span<const Action> actions,
                   Herd& herd, Ledger& ledger) {
  HOLLOW_KERNEL(simd, speed_kernel)(kinds, actions, herd, ledger);
}

void pay_upkeep(Simd simd, std::span<const Kind> kinds, const Schema& schema, Herd& herd,
                Ledger& ledger) {
  HOLLOW_KERNEL(simd, upkeep_kernel)(kinds, schema, herd, ledger);
}

}  // namespace hollow
#endif
