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
    std::vector<Action> actions(Draw::pick(0, 60));
    int kind = 0;
    for (Action& action : actions) {
      action = {static_cast<std::int16_t>(draw.bulk(-400, 400)),
                static_cast<std::int16_t>(draw.bulk(-50, 300))};
      if (draw.bulk_below(6) == 0) kind = draw.bulk_below(static_cast<int>(kinds.size()));
      Creature creature = Creature::of(kinds, kind);
      creature.heading = heading_of(draw.bulk_below(kHeadings));
      creature.store = Energy::of(draw.bulk(0, 1e5));
      creature.top_speed = draw.bulk_below(1 << kSpeedBits);
      creature.speed = draw.bulk_below(creature.top_speed + 1);
      herd.add(creature);
    }
    Herd expected = herd;
    Ledger books;
    twins::pay_costs(kinds, actions, expected, books);
    return std::ranges::all_of(Simd::available(), [&](Simd simd) {
      Herd paid = herd;
      Ledger ledger;
      steer_and_pay(simd, kinds, actions, paid, ledger);
      pay_upkeep(simd, kinds, Schema(kinds), paid, ledger);
      return paid.store == expected.store && paid.speed == expected.speed &&
             paid.heading == expected.heading && ledger == books;
    });
  });
}

}  // namespace
}  // namespace hollow::test
