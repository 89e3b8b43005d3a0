// The plant budget, on a vector of plants. Highway includes this file once for each instruction
// set.
#if defined(HOLLOW_PLANTS_BUDGET_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HOLLOW_PLANTS_BUDGET_INL
#undef HOLLOW_PLANTS_BUDGET_INL
#else
#define HOLLOW_PLANTS_BUDGET_INL
#endif

#include "hollow/core/layout/lanes-inl.hpp"
#include "hollow/plants/budget.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {

template <class V>
struct Budgets {
  V caught;
  V drawn;
  V paid;
};

/// All in quanta. `room` is the most that the plant may grow; it catches nothing that it cannot
/// use. Income rounds down and costs round up, so no plant passes its ceiling.
template <class D, class V = hn::Vec<D>>
HWY_INLINE Budgets<V> budgets_of(D d, V light, V water, const PlantRates& rates, V mass, V room) {
  const V thirst = hn::Set(d, rates.thirst);
  const V paid = hn::Ceil(hn::Set(d, rates.upkeep) * mass);
  const V income = hn::Min(light * hn::Set(d, rates.share), water / thirst);
  const V caught = hn::Floor(hn::Min(income, paid + room));
  return {caught, hn::Min(hn::Ceil(caught * thirst), water), paid};
}

}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
