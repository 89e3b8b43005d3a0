#include "hollow/plants/budget.hpp"

#include "hollow/plants/budget-inl.hpp"

namespace hollow {

Budget budget_of(const Offer& offer, const PlantRates& rates, Energy mass) {
  namespace lanes = HWY_NAMESPACE;
  using lanes::all;
  // Water cannot limit a plant with no thirst, even where there is none: avoid 0 / 0.
  const double water = rates.thirst > 0 ? offer.water.quanta : 1;
  const lanes::Budgets budgets = lanes::budgets_of(
      all(offer.light.quanta), all(water), {all(rates.share), all(rates.thirst), all(rates.upkeep)},
      all(mass.quanta), all(kMostQuanta - mass.quanta));
  return {{lanes::hn::GetLane(budgets.caught)},
          {lanes::hn::GetLane(budgets.drawn)},
          {lanes::hn::GetLane(budgets.paid)}};
}

std::optional<double> ceiling_of(const Offer& offer, const PlantRates& rates) {
  if (rates.upkeep == 0) return std::nullopt;
  return budget_of(offer, rates, {}).caught.units() / rates.upkeep;
}

}  // namespace hollow
