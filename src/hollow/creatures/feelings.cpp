#include "hollow/creatures/feelings.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/feelings.cpp"
#include <hwy/foreach_target.h>

#include "hollow/creatures/herd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

void feelings_kernel(std::span<const Kind> kinds, const Herd& herd, Feelings& feelings) {
  const ByKind maturity(kinds, &Kind::maturity);
  each_vector(0, herd.size(), [&](auto d, int i) HWY_ATTR {
    const hn::Rebind<std::int32_t, decltype(d)> integers;
    const auto full = hn::Set(d, kFull);
    const auto of = [&](const auto& column) HWY_ATTR { return lanes_of(d, &column[i]); };
    const auto put = [&](auto values, std::vector<std::int32_t>& column) HWY_ATTR {
      hn::StoreU(hn::DemoteTo(integers, hn::Min(values, full)), integers, &column[i]);
    };
    const auto share = [&](auto part, auto whole)
                           HWY_ATTR { return full * part / hn::Max(whole, hn::Set(d, 1)); };
    const auto store = of(herd.store);
    const auto age = of(herd.age);
    const auto rich =
        hn::And(hn::Ge(store, of(herd.breeds_at)), hn::Gt(store, of(herd.mass) + of(herd.gift)));
    put(hn::IfThenElseZero(hn::And(rich, hn::Ge(age, maturity(d, &herd.kind[i]))), full),
        feelings.fertile);
    put(share(store, of(herd.capacity)), feelings.store);
    put(share(of(herd.speed), of(herd.top_speed)), feelings.speed);
    put(share(age, of(herd.lifespan)), feelings.age);
  });
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(feelings_kernel);

void feel(const Pasture& pasture, const Herd& herd, Feelings& feelings) {
  for (auto* column : {&feelings.store, &feelings.speed, &feelings.age, &feelings.fertile})
    column->resize(herd.size());
  HOLLOW_KERNEL(pasture.simd, feelings_kernel)(pasture.kinds, herd, feelings);
}

}  // namespace hollow
#endif
