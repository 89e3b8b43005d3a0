#include "hollow/creatures/actions/feeding.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "hollow/creatures/actions/motion.hpp"
#include "hollow/creatures/costs.hpp"
#include "hollow/ground/blank.hpp"
#include "support/property.hpp"
#include "twins/twins.hpp"

namespace hollow::test {
namespace {

/// One band, with a crowd of any kinds on its soil.
struct Crowd {
  explicit Crowd(Draw& draw)
      : kinds(Draw::pick(1, 4)),
        ground(draw.ground({Draw::pick(1, 12), Draw::pick(1, Bands::kLeastRows)}, soil.capacity)),
        stand(blank<Stand>(ground.extent())) {
    for (Kind& kind : kinds) {
      Draw::scramble(kind.settings());
      kind.diet = draw.bulk_below(4) == 0 ? Diet::creatures : Diet::plants;
    }
    const int crowding = Draw::pick(2, 6);
    const int width = ground.extent().width;
    int kind = 0;
    for (Cell cell = 0; cell < ground.extent().cells(); ++cell) {
      if (ground.terrain[cell] != Terrain::soil) continue;
      stand.species[cell] = draw.bulk_below(static_cast<int>(flora.species.size()) + 1);
      if (stand.species[cell] != kBare)
        stand.mass[cell] = Energy::of(std::pow(10, draw.bulk(0, 6)));
      for (int left = draw.bulk_below(crowding); left > 0; --left) {
        if (draw.bulk_below(12) == 0) kind = draw.bulk_below(static_cast<int>(kinds.size()));
        add(draw, Creature::of(kinds, kind), cell % width, cell / width);
      }
    }
    intents.outcomes.resize(herd.size());
  }

  void add(Draw& draw, Creature creature, int x, int y) {
    creature.x = 256 * x + draw.bulk_below(256);
    creature.y = 256 * y + draw.bulk_below(256);
    creature.heading = heading_of(draw.bulk_below(kHeadings));
    creature.speed = draw.bulk_below(creature.top_speed + 1);
    creature.mass = creature.mass.times_up(draw.bulk(0.25, 4));
    creature.store = creature.capacity.times_up(draw.bulk(0, 1));
    creature.rest = static_cast<std::int16_t>(draw.bulk_below(5) / 4);
    creature.last_bite = draw.bulk_below(256);
    herd.add(creature);
    intents.actions.push_back(
        {.thrust = kFull, .bite = static_cast<std::int16_t>(draw.bulk_below(9) - 2)});
  }

  Vegetation vegetation() { return {flora, soil, 1, stand, ground}; }

  void feed_and_move(Simd simd) {
    View view(Bands(ground.extent(), 1));
    view.take(simd, ground.terrain, stand.species, {&herd, 1});
    Grid<Scent> scent;
    const Schema schema(kinds);
    const DeclaredParameters declared;
    const CreatureContext context{vegetation(), kinds, {&herd, 1}, scent,    view, Dice(0, 0), simd,
                                  Fault::none,  0,     schema,     declared, {}};
    Jaws jaws;
    open_jaws(context, herd, intents, jaws, ledger);
    Accounts accounts;
    graze(context, herd, jaws, accounts);
    ledger += accounts.ledger;
    move(context, herd, intents, ledger);
  }

  Flora flora;
  Soil soil;
  std::vector<Kind> kinds;
  Ground ground;
  Stand stand;
  Herd herd;
  Intents intents;
  Ledger ledger;
};

TEST(Feeding, AndWalkingMatchTheirTwinsOnEveryInstructionSet) {
  Total digested = 0;
  for_all(150, [&](Draw& draw) {
    const Crowd start(draw);
    Crowd plain = start;
    twins::feed(plain.vegetation(), plain.kinds, plain.intents.actions, plain.herd, plain.ledger);
    steer_and_pay({}, plain.kinds, plain.intents.actions, plain.herd, plain.ledger);
    twins::walk(plain.ground.terrain, plain.herd);
    digested += plain.ledger[flow::kDigestion];

    return std::ranges::all_of(Simd::available(), [&](Simd simd) {
      Crowd tuned = start;
      tuned.feed_and_move(simd);
      bool same = tuned.ledger == plain.ledger && tuned.stand.mass == plain.stand.mass &&
                  tuned.ground.minerals == plain.ground.minerals;
      Herd::each_field([&](FieldName /*name*/, const auto& one,
                           const auto& other) { same = same && one == other; },
                       tuned.herd, plain.herd);
      return same;
    });
  });
  EXPECT_TRUE(digested > 0);
}

}  // namespace
}  // namespace hollow::test
