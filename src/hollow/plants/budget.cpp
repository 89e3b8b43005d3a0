#include "hollow/plants/budget.hpp"

#include "hollow/plants/budget-inl.hpp"

// One plant needs no choice of instruction set, so this is built for the plainest alone.
HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

Budget one_budget(const Offer& offer, const PlantRates& rates, Energy mass) {
  // Water cannot limit a plant with no thirst, even where there is none: avoid 0 / 0.
  const double water = rates.thirst > 0 ? offer.water.quanta : 1;
  const auto budgets = budgets_of(Doubles{}, all(offer.light.quanta), all(water), rates,
                                  all(mass.quanta), all(kMostQuanta - mass.quanta));
  return {{hn::GetLane(budgets.caught)}, {hn::GetLane(budgets.drawn)}, {hn::GetLane(budgets.paid)}};
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace hollow {

Budget budget_of(const Offer& offer, const PlantRates& rates, Energy mass) {
  return HWY_STATIC_DISPATCH(one_budget)(offer, rates, mass);
}

std::optional<double> ceiling_of(const Offer& offer, const PlantRates& rates) {
  if (rates.upkeep == 0) return std::nullopt;
  return budget_of(offer, rates, {}).caught.units() / rates.upkeep;
}

}  // namespace hollow
