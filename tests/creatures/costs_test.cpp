#include "hollow/creatures/costs.hpp"

#include <gtest/gtest.h>

#include "support/property.hpp"
#include "twins/twins.hpp"

namespace hollow::test {
namespace {

TEST(Costs, MatchTheirTwinForAnyNumberOfKinds) {
  for_all(60, [](Draw& draw) {
    std::vector<Kind> kinds(Draw::pick(1, 5));
    for (Kind& kind : kinds) Draw::scramble(kind.settings());
    Herd herd;
    std::vector<std::int32_t> thrusts(Draw::pick(0, 40));
    for (std::int32_t& thrust : thrusts) {
      thrust = draw.bulk_below(kFull + 1);
      Creature creature = Creature::of(kinds, draw.bulk_below(static_cast<int>(kinds.size())));
      creature.store = Energy::of(draw.bulk(0, 1e5));
      creature.top_speed = draw.bulk_below(1 << kSpeedBits);
      creature.speed = draw.bulk_below(creature.top_speed + 1);
      herd.add(creature);
    }
    Herd expected = herd;
    Ledger books;
    twins::pay_costs(kinds, thrusts, expected, books);
    return std::ranges::all_of(Simd::available(), [&](Simd simd) {
      Herd paid = herd;
      Ledger ledger;
      pay_for_speed(simd, kinds, thrusts.data(), paid, ledger);
      pay_upkeep(simd, kinds, paid, ledger);
      return paid.store == expected.store && paid.speed == expected.speed && ledger == books;
    });
  });
}

}  // namespace
}  // namespace hollow::test
