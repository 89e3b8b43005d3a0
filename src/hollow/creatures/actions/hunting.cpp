#include "hollow/creatures/actions/hunting.hpp"

#include "hollow/creatures/heredity/body.hpp"
#include "hollow/creatures/senses/nearest.hpp"

namespace hollow {

void aim(const CreatureContext& context, int band, const Stretch& hunters, const Intents& intents,
         std::vector<Strike>& strikes) {
  const Herd& herd = context.herds[band];
  const Kind& kind = context.kinds[hunters.kind];
  for (int index = hunters.begin; index < hunters.end; ++index) {
    if (!intents.bites(herd, index)) continue;
    const Direction ahead = direction_of(herd.heading[index]);
    const std::optional<Place> prey =
        nearest_to(context, {band, index}, kind.reach,
                   [&](const Herd& /*herd*/, int /*other*/, auto east, auto south) {
                     return east * ahead.east + south * ahead.south >= 0;
                   });
    if (!prey) continue;
    const Herd& others = context.herds[prey->band];
    const Kind& quarry = context.kinds[others.kind[prey->index]];
    const Roll roll = context.dice.roll(Stream::strike, herd.id[index]);
    if (roll.chance(0, kill_chance(quarry, size_of(kind, herd.mass[index]),
                                   size_of(quarry, others.mass[prey->index])))) {
      strikes.push_back({roll.words[1], herd.id[index], {band, index}, *prey});
    }
  }
}

void land_strike(const CreatureContext& context, const Strike& strike, Intents& hunters,
                 Intents& preys, Accounts& accounts) {
  const int hunter = strike.hunter.index;
  const int prey = strike.prey.index;
  if (hunters.outcomes[hunter] == Outcome::killed || preys.outcomes[prey] == Outcome::killed)
    return;
  hunters.outcomes[hunter] = Outcome::fed;
  preys.outcomes[prey] = Outcome::killed;
  preys.actions[prey] = {};
  std::fill_n(preys.declared_rows()[prey], preys.declared_count, 0);

  Herd& pack = context.herds[strike.hunter.band];
  Herd& herd = context.herds[strike.prey.band];
  Energy carcass = herd.mass[prey].take_all() + herd.store[prey].take_all();
  pack.eaten[hunter].fill(carcass);
  const Energy meal = carcass.take(carcass.times_down(context.kinds[pack.kind[hunter]].yield));
  carcass += pack.store[hunter].fill(meal, pack.capacity[hunter]);
  context.vegetation.ground.drop_litter(herd.cell(prey, context.extent()), carcass,
                                        accounts.ledger);
  LifeEvent death = herd.death(prey, Cause::hunter, context.dice.tick());
  death.other = pack.id[hunter];
  death.other_kind = pack.kind[hunter];
  accounts.record(death);
}

}  // namespace hollow
