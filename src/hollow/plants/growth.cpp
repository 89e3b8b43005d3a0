#include "hollow/plants/growth.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/plants/growth.cpp"
#include <hwy/foreach_target.h>

#include "hollow/plants/budget-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

/// Up to Tally::kCells plants.
void grow_plants(const Vegetation& vegetation, std::span<const Clump> clumps, Energy daylight,
                 Ledger& ledger, Lookahead& ahead) {
  Energy* const masses = vegetation.stand.mass.data();
  Water* const moistures = vegetation.ground.moisture.data();
  Minerals* const minerals = vegetation.ground.minerals.data();
  const double light_a_part = daylight.quanta / kFullShade;
  const double offer = vegetation.soil.offered_share();
  const double minerals_a_gram = vegetation.flora.minerals;
  const double grams_a_mineral = 1 / minerals_a_gram;
  Tally caught;
  Tally drawn;
  Tally paid;
  Tally leached;
  for (const Clump& clump : clumps) {
    ahead.step();
    const Species& species = vegetation.species(clump.species);
    const PlantRates rates{species.share, species.thirst, species.upkeep};
    each_vector(0, clump.size, [&](auto d, int i) HWY_ATTR {
      const auto set = [&](double value) HWY_ATTR { return hn::Set(d, value); };
      const Cell* const cells = &clump.cells[i];
      const auto mass = picked(d, masses, cells);
      const auto moisture = picked(d, moistures, cells);
      const auto free = picked(d, minerals, cells);
      const auto light = (set(kFullShade) - lanes_of(d, &clump.shades[i])) * set(light_a_part);
      const auto room =
          hn::Min((free - set(kMineralMargin)) * set(grams_a_mineral), set(kMostQuanta) - mass);
      // A plant with no mass has no room and pays nothing, so it catches nothing.
      const auto can_grow = hn::Gt(hn::Min(mass, room), set(0));
      const auto budget = budgets_of(d, light, hn::Floor(moisture * set(offer)), rates, mass,
                                     hn::IfThenElseZero(can_grow, room));

      const auto grown = mass + (budget.caught - budget.paid);
      const auto borrowed =
          hn::Floor(grown * set(minerals_a_gram)) - hn::Floor(mass * set(minerals_a_gram));
      scatter(d, grown, masses, cells);
      scatter(d, moisture - budget.drawn, moistures, cells);
      const auto left = free - borrowed;
      const auto kept = hn::Min(left, set(kMostQuanta));
      scatter(d, kept, minerals, cells);
      leached.add(d, left - kept);
      caught.add(d, budget.caught);
      drawn.add(d, budget.drawn);
      paid.add(d, budget.paid);
    });
  }
  ledger[flow::kLight] += caught.total();
  ledger[flow::kTranspiration] += drawn.total();
  ledger[flow::kUpkeep] += paid.total();
  ledger[flow::kLeaching] += leached.total();
}

void growth_kernel(const Vegetation& vegetation, const Roster& roster, Energy light, Ledger& ledger,
                   Lookahead& ahead) {
  constexpr std::size_t kClumps = Tally::kCells / Clump::kMost;
  const std::span clumps(roster.clumps);
  for (std::size_t first = 0; first < clumps.size(); first += kClumps)
    grow_plants(vegetation, clumps.subspan(first, std::min(kClumps, clumps.size() - first)), light,
                ledger, ahead);
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(growth_kernel);

void grow(Simd simd, const Vegetation& vegetation, const Roster& roster, Energy light,
          Ledger& ledger, Lookahead ahead) {
  HOLLOW_KERNEL(simd, growth_kernel)(vegetation, roster, light, ledger, ahead);
}

}  // namespace hollow
#endif
