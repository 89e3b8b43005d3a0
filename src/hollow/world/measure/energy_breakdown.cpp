#include "hollow/world/measure/energy_breakdown.hpp"

#include <algorithm>

#include "hollow/creatures/costs.hpp"

namespace hollow {

void StoreHistory::note(Item item, const Herd& herd) {
  if (item == Item::opening) ids_ = herd.id;
  stores_.at(static_cast<int>(item)) = herd.store;
}

std::optional<EnergyBreakdown> StoreHistory::breakdown(const Creature& creature,
                                                       std::span<const Kind> kinds,
                                                       const Schema& schema, Simd simd) const {
  const auto found = std::ranges::find(ids_, creature.id);
  if (found == ids_.end()) return std::nullopt;
  EnergyBreakdown breakdown{};
  Energy store;
  std::size_t item = 0;
  for (const std::vector<Energy>& stores : stores_) {
    breakdown[item++] = stores[found - ids_.begin()] - store;
    store = stores[found - ids_.begin()];
  }
  // Upkeep is paid after creatures have changed bands, so it is paid again by a herd of one.
  Herd alone;
  alone.add(creature);
  alone.store[0] = store;
  Ledger ledger;
  pay_upkeep(simd, kinds, schema, alone, ledger);
  for (const Flow<Energy> cost : {flow::kLiving, flow::kSeeing, flow::kThinking, flow::kLegs})
    breakdown[item++] = {static_cast<double>(-ledger[cost])};
  return breakdown;
}

}  // namespace hollow
