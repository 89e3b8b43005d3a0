#include "hollow/plants/growth.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/plants/growth.cpp"
#include <hwy/foreach_target.h>

#include "hollow/plants/budget-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

/// Up to Tally::kCells plants of one species.
void grow_plants(const Meadow& meadow, const Species& species, Energy daylight, const Cell* cells,
                 const std::uint8_t* shades, int count, Ledger& ledger) {
  Energy* const masses = meadow.stand.mass.data();
  Water* const moistures = meadow.ground.moisture.data();
  Minerals* const minerals = meadow.ground.minerals.data();
  const PlantRates rates{
      .share = species.share, .thirst = species.thirst, .upkeep = species.upkeep};
  const double light_a_part = daylight.quanta / kFullShade;
  const double offer = meadow.soil.offered_share();
  const double minerals_a_gram = meadow.flora.minerals;
  const double grams_a_mineral = 1 / minerals_a_gram;
  Tally caught;
  Tally drawn;
  Tally paid;
  each_vector(0, count, [&](auto d, int i) HWY_ATTR {
    const auto set = [&](double value) HWY_ATTR { return hn::Set(d, value); };
    std::array<Cell, hn::MaxLanes(d)> own;  // NOLINT(*-member-init): written next
    std::copy_n(cells + i, own.size(), own.begin());
    const auto mass = picked(d, masses, own.data());
    const auto moisture = picked(d, moistures, own.data());
    const auto free = picked(d, minerals, own.data());
    const auto light = (set(kFullShade) - lanes_of(d, shades + i)) * set(light_a_part);
    const auto room =
        hn::Min((free - set(kMineralMargin)) * set(grams_a_mineral), set(kMostQuanta) - mass);
    // A plant with no mass has no room and pays nothing, so it catches nothing.
    const auto can_grow = hn::Gt(hn::Min(mass, room), set(0));
    const auto budget = budgets_of(d, light, hn::Floor(moisture * set(offer)), rates, mass,
                                   hn::IfThenElseZero(can_grow, room));

    const auto grown = mass + (budget.caught - budget.paid);
    const auto borrowed =
        hn::Floor(grown * set(minerals_a_gram)) - hn::Floor(mass * set(minerals_a_gram));
    scatter(d, grown, masses, own.data());
    scatter(d, moisture - budget.drawn, moistures, own.data());
    scatter(d, free - borrowed, minerals, own.data());
    caught.add(d, budget.caught);
    drawn.add(d, budget.drawn);
    paid.add(d, budget.paid);
  });
  ledger[flow::kLight] += caught.total();
  ledger[flow::kTranspiration] += drawn.total();
  ledger[flow::kUpkeep] += paid.total();
}

void growth_kernel(const Meadow& meadow, const Roster& roster, Energy light, Ledger& ledger) {
  for (int row = 0; const Species& species : meadow.flora.species) {
    const int end = roster.starts[row + 1];
    for (int begin = roster.starts[row++]; begin < end; begin += Tally::kCells) {
      grow_plants(meadow, species, light, &roster.cells[begin], &roster.shades[begin],
                  std::min(end - begin, Tally::kCells), ledger);
    }
  }
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(growth_kernel);

void grow(Simd simd, const Meadow& meadow, const Roster& roster, Energy light, Ledger& ledger) {
  HOLLOW_KERNEL(simd, growth_kernel)(meadow, roster, light, ledger);
}

}  // namespace hollow
#endif
