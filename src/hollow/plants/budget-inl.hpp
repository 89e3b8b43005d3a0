// The plant budget, on a vector of plants. Highway includes this file once for each instruction
// set.
#if defined(HOLLOW_PLANTS_BUDGET_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HOLLOW_PLANTS_BUDGET_INL
#undef HOLLOW_PLANTS_BUDGET_INL
#else
#define HOLLOW_PLANTS_BUDGET_INL
#endif

#include "hollow/core/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {

struct Rates {
  Reals share;
  Reals thirst;
  Reals upkeep;
};

struct Budgets {
  Reals caught;
  Reals drawn;
  Reals paid;
};

/// All in quanta. `room` is the most that the plant may grow; it catches nothing that it cannot
/// use. Income rounds down and costs round up, so no plant passes its ceiling.
HWY_INLINE Budgets budgets_of(Reals light, Reals water, const Rates& rates, Reals mass,
                              Reals room) {
  const Reals paid = hn::Ceil(hn::Mul(rates.upkeep, mass));
  const Reals income = hn::Min(hn::Mul(light, rates.share), hn::Div(water, rates.thirst));
  const Reals caught = hn::Floor(hn::Min(income, hn::Add(paid, room)));
  const Reals drawn = hn::Min(hn::Ceil(hn::Mul(caught, rates.thirst)), water);
  return {caught, drawn, paid};
}

}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
