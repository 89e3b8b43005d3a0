// The creatures' side of a bite is vector code over a whole herd, in which those that took nothing
// digest nothing. The plants' side goes down a list of the bites.

#include "hollow/creatures/actions/feeding.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "hollow/creatures/heredity/body.hpp"
#include "hollow/creatures/mechanism.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/actions/feeding.cpp"
#include <hwy/foreach_target.h>

#include "hollow/creatures/herd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

void biting_kernel(std::span<const Kind> kinds, Herd& herd, const Intents& intents, Jaws& jaws,
                   Ledger& ledger) {
  const Energy* const masses = herd.mass.data();
  Energy* const stores = herd.store.data();
  Energy* const wanted = jaws.wanted.data();
  const Action* const actions = intents.actions.data();
  const std::int16_t* const rests = herd.rest.data();
  each_part(kinds, herd, [&](const Kind& kind, int begin, int end) HWY_ATTR {
    const double cost = Energy::of(kind.bite_cost).quanta;
    const double usual_mass = quanta_of_body(kind);
    const double usual_bite = kind.bite;
    const double grazes = kind.diet == Diet::plants ? 1 : 0;
    Tally paid;
    each_vector(begin, end, [&](auto d, int i) HWY_ATTR {
      const auto chose = hn::Gt(hn::PromoteTo(d, action_pair<1>(d, actions + i)[0]), hn::Zero(d));
      const auto bites = hn::And(chose, hn::Eq(lanes_of(d, rests + i), hn::Zero(d)));
      auto store = lanes_of(d, stores + i);
      pay(d, hn::IfThenElseZero(bites, hn::Set(d, cost)), store, paid);
      hn::StoreU(store, d, &stores[i].quanta);
      const auto size = lanes_of(d, masses + i) / hn::Set(d, usual_mass);
      const auto grams =
          hn::Clamp(hn::Set(d, usual_bite) * size, hn::Set(d, kLeastGrams), hn::Set(d, kMostGrams));
      const auto mouthful = hn::Floor(grams * hn::Set(d, kQuantaPerUnit) + hn::Set(d, 0.5));
      hn::StoreU(hn::IfThenElseZero(bites, mouthful * hn::Set(d, grazes)), d, &wanted[i].quanta);
    });
    ledger[flow::kBiting] += paid.total();
  });
}

void digestion_kernel(std::span<const Kind> kinds, Herd& herd, const Jaws& jaws, Ledger& ledger) {
  const Energy* const wanted = jaws.wanted.data();
  const Energy* const taken = jaws.taken.data();
  const double* const nourishment = jaws.nourishment.data();
  const Energy* const masses = herd.mass.data();
  const Energy* const capacities = herd.capacity.data();
  Energy* const stores = herd.store.data();
  Energy* const eaten = herd.eaten.data();
  std::uint8_t* const last_bites = herd.last_bite.data();
  each_part(kinds, herd, [&](const Kind& kind, int begin, int end) HWY_ATTR {
    if (kind.diet != Diet::plants) return;
    const double usual_mass = quanta_of_body(kind);
    const double gut = kind.gut;
    Tally wasted;
    each_vector(begin, end, [&](auto d, int i) HWY_ATTR {
      const hn::Rebind<std::int32_t, decltype(d)> integers;
      const hn::Rebind<std::uint8_t, decltype(d)> bytes;
      const auto meal = lanes_of(d, taken + i);
      const auto share =
          hn::Set(d, kFull) * (meal / hn::Max(lanes_of(d, wanted + i), hn::Set(d, 1)));
      hn::StoreU(hn::DemoteTo(bytes, hn::DemoteTo(integers, share)), bytes, last_bites + i);
      auto in_life = lanes_of(d, eaten + i);
      fill(meal, in_life, hn::Set(d, kMostQuanta));
      hn::StoreU(in_life, d, &eaten[i].quanta);

      // A small gut gets less of a plant. A prey that was killed has no body left.
      const auto size = hn::Max(lanes_of(d, masses + i), hn::Set(d, 1)) / hn::Set(d, usual_mass);
      const auto cube = size * size * size;
      const auto rate = hn::LoadU(d, nourishment + i) * (cube / (cube + hn::Set(d, gut)));
      const auto digested = hn::Min(meal, hn::Floor(meal * rate));
      auto store = lanes_of(d, stores + i);
      wasted.add(d, meal - digested + fill(digested, store, lanes_of(d, capacities + i)));
      hn::StoreU(store, d, &stores[i].quanta);
    });
    ledger[flow::kDigestion] += wasted.total();
  });
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(biting_kernel);
HWY_EXPORT(digestion_kernel);

namespace {

/// Listing them spares a branch that could not be predicted.
std::span<const Bite> find_bites(const CreatureContext& context, const Herd& herd, Jaws& jaws) {
  const Extent extent = context.extent();
  const SpeciesMark* const plants = context.vegetation.stand.species.data();
  Bite* const first = jaws.bites.data();
  Bite* next = first;
  for (int index = 0, size = herd.size(); index < size; ++index) {
    const Cell cell = herd.cell(index, extent);
    *next = {cell, index};
    next += static_cast<int>(all_hold(jaws.wanted[index].quanta > 0, plants[cell] != kBare));
  }
  return {first, next};
}

/// What one of the creatures on a crowded cell gets of the plant there.
Energy share_of(const View& view, const Jaws& jaws, int biter, int x, int y, Energy edible) {
  Total wanted = 0;
  view.each_creature(x, y, [&](int /*band*/, int index) { wanted += jaws.wanted[index].total(); });
  if (wanted <= edible.total()) return jaws.wanted[biter];
  const Total share = jaws.wanted[biter].total() * edible.total() / wanted;
  return {static_cast<double>(static_cast<std::int64_t>(share))};
}

/// The bites are in the herd's order, so each stretch has a run of them.
void apply_traits(const CreatureContext& context, const Herd& herd, std::span<const Bite> bites,
                  Jaws& jaws) {
  herd.each_stretch([&](const Stretch& stretch) {
    const auto from = [&](int biter) {
      return std::ranges::lower_bound(bites, biter, {}, &Bite::biter);
    };
    for (const Anatomy::Trait& trait : context.schema.anatomies[stretch.kind].traits) {
      if (trait.declared->graze == nullptr) continue;
      trait.declared->graze({context,
                             {from(stretch.begin), from(stretch.end)},
                             herd.declared[trait.column],
                             jaws.taken,
                             jaws.nourishment});
    }
  });
}

void count_food(const CreatureContext& context, const Herd& herd, std::span<const Bite> bites,
                const Jaws& jaws, Encounters& encounters) {
  encounters.grazed.resize(context.vegetation.flora.species.size() * Encounters::kSlots);
  const std::span eaters(herd.declared[context.schema.species_column]);
  for (const auto [cell, biter] : bites) {
    const int plant = context.vegetation.stand.species[cell] - 1;
    encounters.grazed[plant * Encounters::kSlots + eaters[biter] % Encounters::kSlots] +=
        Encounters::food_in(jaws.taken[biter].quanta * jaws.nourishment[biter]);
  }
}

void rest_after_strikes(const Kind& kind, const Stretch& hunters, const Intents& intents,
                        Herd& herd) {
  for (int index = hunters.begin; index < hunters.end; ++index) {
    const bool fed = intents.outcomes[index] == Outcome::fed;
    herd.last_bite[index] = fed ? kFull : 0;
    if (intents.bites(herd, index))
      herd.rest[index] =
          static_cast<std::int16_t>(fed ? kind.rest_after_kill : kind.rest_after_miss);
  }
}

}  // namespace

Lookahead grazing_ahead(const CreatureContext& context, const Band& band, std::size_t steps) {
  if (context.herds[band.index].size() == 0) return {};
  const auto [codes, firsts, links] = context.view.memory_of(band);
  return Lookahead(steps, links, firsts, codes, context.vegetation.stand.species.in(band));
}

void open_jaws(const CreatureContext& context, Herd& herd, const Intents& intents, Jaws& jaws,
               Ledger& ledger) {
  if (std::ssize(jaws.wanted) < herd.size()) {
    std::apply([&](auto&... column) { (column.resize(2 * herd.id.size()), ...); },
               std::tie(jaws.wanted, jaws.taken, jaws.nourishment, jaws.bites));
  }
  HOLLOW_KERNEL(context.simd, biting_kernel)(context.kinds, herd, intents, jaws, ledger);
  herd.each_stretch([&](const Stretch& stretch) {
    const Kind& kind = context.kinds[stretch.kind];
    if (kind.diet == Diet::creatures) rest_after_strikes(kind, stretch, intents, herd);
  });
}

void graze(const CreatureContext& context, Herd& herd, Jaws& jaws, Accounts& accounts) {
  const Vegetation& vegetation = context.vegetation;
  Ledger& ledger = accounts.ledger;
  const std::span bites = find_bites(context, herd, jaws);
  std::fill_n(jaws.taken.begin(), herd.size(), Energy{});
  for (const auto [cell, biter] : bites) {
    const Species& species = vegetation.species(vegetation.stand.species[cell]);
    Energy edible = vegetation.stand.mass[cell];
    edible.take(Energy::of(species.reserve));
    const int x = cell_of(herd.x[biter]);
    const int y = cell_of(herd.y[biter]);
    jaws.nourishment[biter] = species.nourishment;
    jaws.taken[biter] = context.view.crowded(x, y)
                            ? share_of(context.view, jaws, biter, x, y, edible)
                            : Energy{std::min(jaws.wanted[biter].quanta, edible.quanta)};
  }
  if (!context.schema.traits.empty()) apply_traits(context, herd, bites, jaws);
  if (context.schema.species_column >= 0)
    count_food(context, herd, bites, jaws, accounts.encounters);
  for (const auto [cell, biter] : bites) {
    const Minerals minerals = vegetation.shed(cell, jaws.taken[biter]);
    if (context.fault != Fault::unpaid) vegetation.ground.release_minerals(cell, minerals, ledger);
    if (context.fault == Fault::greedy) jaws.taken[biter] = jaws.wanted[biter];
  }
  HOLLOW_KERNEL(context.simd, digestion_kernel)(context.kinds, herd, jaws, ledger);
}

}  // namespace hollow
#endif
