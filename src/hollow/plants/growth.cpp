#include "hollow/plants/growth.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/plants/growth.cpp"
#include <hwy/foreach_target.h>

#include "hollow/plants/budget-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

using Indices = hn::RebindToSigned<Doubles>;

/// Finds each plant's rates in memory: right for any number of species.
struct GatheredRates {
  const GrowthTable& table;

  HWY_INLINE Rates operator()(hn::Vec<Indices> marks) const {
    return {hn::GatherIndex(Doubles{}, table.share.data(), marks),
            hn::GatherIndex(Doubles{}, table.thirst.data(), marks),
            hn::GatherIndex(Doubles{}, table.upkeep.data(), marks)};
  }
};

/// Finds them in a register, which is faster, when the species fit in one. The last mark wraps
/// round to the place of the bare one, whose rates do not matter.
class HeldRates {
 public:
  HWY_INLINE explicit HeldRates(const GrowthTable& table)
      : rows_{held(table.share), held(table.thirst), held(table.upkeep)} {}

  HWY_INLINE Rates operator()(hn::Vec<Indices> marks) const {
    const auto row = hn::IndicesFromVec(Doubles{}, hn::And(marks, hn::Set(Indices{}, kLanes - 1)));
    return {hn::TableLookupLanes(rows_.share, row), hn::TableLookupLanes(rows_.thirst, row),
            hn::TableLookupLanes(rows_.upkeep, row)};
  }

 private:
  static HWY_INLINE Reals held(const GrowthTable::Column& column) {
    return hn::IfThenElse(hn::FirstN(Doubles{}, 1), all(column[kLanes]),
                          hn::LoadU(Doubles{}, column.data()));
  }

  Rates rows_;
};

template <class FindRates>
void grow_cells(const FindRates& find_rates, const GrowthTable& table, Energy daylight, Cell begin,
                Cell end, Stand& stand, Ground& ground, Ledger& ledger) {
  const SpeciesMark* const species = stand.species.data();
  const std::uint8_t* const shade = stand.shade.data();
  Energy* const masses = stand.mass.data();
  Water* const moistures = ground.moisture.data();
  Minerals* const minerals = ground.minerals.data();
  const Reals light_a_part = all(daylight.quanta / kFullShade);
  const Reals offer = all(table.offer);
  const Reals minerals_a_gram = all(table.minerals);
  const Reals grams_a_mineral = all(1 / table.minerals);
  // Light and water come in under 2^41 quanta a cell, so these sums are exact as they are.
  Reals caught = all(0);
  Reals drawn = all(0);
  Tally paid;
  const auto rates_at = [&](Cell cell) HWY_ATTR {
    return find_rates(hn::PromoteTo(Indices{}, load_integers(species + cell)));
  };
  // Looking up a vector ahead shortens the chain of operations that each must wait for.
  Rates next = rates_at(begin);
  for (Cell cell = begin; cell < end; cell += kLanes) {
    const Reals mass = load(masses + cell);
    const Reals moisture = load(moistures + cell);
    const Reals free = load(minerals + cell);
    const Reals light = hn::Mul(hn::Sub(all(kFullShade), load(shade + cell)), light_a_part);
    const Reals water = hn::Floor(hn::Mul(moisture, offer));
    const Reals room = hn::Min(hn::Mul(hn::Sub(free, all(kMineralMargin)), grams_a_mineral),
                               hn::Sub(all(kMostQuanta), mass));

    // A cell with no mass has no room and pays nothing, so it catches nothing.
    const auto can_grow = hn::Gt(hn::Min(mass, room), all(0));
    const Rates rates = next;
    next = rates_at(cell + kLanes);
    const Budgets budget =
        budgets_of(light, water, rates, mass, hn::IfThenElseZero(can_grow, room));

    const Reals grown = hn::Add(mass, hn::Sub(budget.caught, budget.paid));
    const Reals borrowed = hn::Sub(hn::Floor(hn::Mul(grown, minerals_a_gram)),
                                   hn::Floor(hn::Mul(mass, minerals_a_gram)));
    store(grown, masses + cell);
    store(hn::Sub(moisture, budget.drawn), moistures + cell);
    store(hn::Sub(free, borrowed), minerals + cell);
    caught = hn::Add(caught, budget.caught);
    drawn = hn::Add(drawn, budget.drawn);
    paid.add(budget.paid);
  }
  ledger.enter(flow::kLight, {hn::GetLane(hn::SumOfLanes(Doubles{}, caught))});
  ledger.enter(flow::kTranspiration, {hn::GetLane(hn::SumOfLanes(Doubles{}, drawn))});
  ledger[flow::kUpkeep] += paid.total();
}

void growth_kernel(const GrowthTable& table, Energy light, const Band& band, Stand& stand,
                   Ground& ground, Ledger& ledger) {
  for (Cell begin = band.begin; begin < band.end; begin += Tally::kCells) {
    const Cell end = std::min(band.end, begin + Tally::kCells);
    if (table.species <= kLanes) {
      grow_cells(HeldRates(table), table, light, begin, end, stand, ground, ledger);
    } else {
      grow_cells(GatheredRates{table}, table, light, begin, end, stand, ground, ledger);
    }
  }
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(growth_kernel);

GrowthTable::GrowthTable(const Flora& flora, const Soil& soil)
    : species(static_cast<int>(flora.species.size())),
      offer(std::min(1.0, soil.offer / soil.capacity)),
      minerals(flora.minerals) {
  // Bare cells go through the kernel too, and must not divide by zero.
  thirst.fill(1);
  for (int row = 0; row < species; ++row) {
    share[row + 1] = flora.species[row].share;
    thirst[row + 1] = flora.species[row].thirst;
    upkeep[row + 1] = flora.species[row].upkeep;
  }
}

void grow(Simd simd, const GrowthTable& table, Energy light, const Band& band, Stand& stand,
          Ground& ground, Ledger& ledger) {
  HOLLOW_KERNEL(simd, growth_kernel)(table, light, band, stand, ground, ledger);
}

}  // namespace hollow
#endif
