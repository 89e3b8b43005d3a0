#include "hollow/creatures/senses/body_senses.hpp"

#include <cstddef>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/senses/body_senses.cpp"
#include <hwy/foreach_target.h>

#include "hollow/creatures/herd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

void body_kernel(std::span<const Kind> kinds, const Herd& herd, std::span<Senses> rows) {
  each_part(kinds, herd, [&](const Kind& kind, int begin, int end) HWY_ATTR {
    const double maturity = kind.maturity;
    each_vector(begin, end, [&](auto d, int i) HWY_ATTR {
      const hn::Rebind<std::int32_t, decltype(d)> integers;
      const auto full = hn::Set(d, kFull);
      const auto of = [&](const auto& column) HWY_ATTR { return lanes_of(d, &column[i]); };
      const auto share = [&](auto part, auto whole)
                             HWY_ATTR { return full * part / hn::Max(whole, hn::Set(d, 1)); };
      const auto pair = [&](auto first, auto second) HWY_ATTR {
        std::array<std::int32_t, hn::MaxLanes(d)> lanes;  // NOLINT(*-member-init): written next
        hn::StoreU(hn::Or(hn::DemoteTo(integers, hn::Min(first, full)),
                          hn::ShiftLeft<16>(hn::DemoteTo(integers, hn::Min(second, full)))),
                   integers, lanes.data());
        return lanes;
      };
      const auto store = of(herd.store);
      const auto age = of(herd.age);
      const auto rich =
          hn::And(hn::Ge(store, of(herd.breeds_at)), hn::Gt(store, of(herd.mass) + of(herd.gift)));
      const auto fertile =
          hn::IfThenElseZero(hn::And(rich, hn::Ge(age, hn::Set(d, maturity))), full);
      // The last six columns of Senses, two to a lane.
      const std::array pairs = {
          pair(share(store, of(herd.capacity)), share(of(herd.speed), of(herd.top_speed))),
          pair(share(age, of(herd.lifespan)), of(herd.rest)), pair(of(herd.last_bite), fertile)};
      for (std::size_t lane = 0; lane < hn::MaxLanes(d); ++lane) {
        const std::array own = {pairs[0][lane], pairs[1][lane], pairs[2][lane]};
        std::memcpy(reinterpret_cast<std::byte*>(&rows[i + lane]) + offsetof(Senses, store), &own,
                    sizeof own);
      }
    });
  });
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(body_kernel);

void sense_body(const CreatureContext& context, const Herd& herd, std::span<Senses> rows) {
  HOLLOW_KERNEL(context.simd, body_kernel)(context.kinds, herd, rows);
}

}  // namespace hollow
#endif
