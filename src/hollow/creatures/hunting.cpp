#include "hollow/creatures/hunting.hpp"

#include "hollow/creatures/body.hpp"
#include "hollow/creatures/nearest.hpp"

namespace hollow {

void aim(const Pasture& pasture, int band, const Stretch& hunters, const Intents& intents,
         std::vector<Strike>& strikes) {
  const Herd& herd = pasture.herds[band];
  const Kind& kind = pasture.kinds[hunters.kind];
  for (int index = hunters.begin; index < hunters.end; ++index) {
    if (!intents.bites(herd, index)) continue;
    const Direction ahead = direction_of(herd.heading[index]);
    const std::optional<Place> prey =
        nearest_to(pasture, {band, index}, kind.reach,
                   [&](const Herd& /*herd*/, int /*other*/, auto east, auto south) {
                     return east * ahead.east + south * ahead.south >= 0;
                   });
    if (!prey) continue;
    const Herd& others = pasture.herds[prey->band];
    const Kind& quarry = pasture.kinds[others.kind[prey->index]];
    const Roll roll = pasture.dice.roll(Stream::strike, herd.id[index]);
    if (roll.chance(0, kill_chance(quarry, size_of(kind, herd.mass[index]),
                                   size_of(quarry, others.mass[prey->index])))) {
      strikes.push_back({roll.words[1], herd.id[index], {band, index}, *prey});
    }
  }
}

void land_strike(const Pasture& pasture, const Strike& strike, Intents& hunters, Intents& preys,
                 Accounts& accounts) {
  const int hunter = strike.hunter.index;
  const int prey = strike.prey.index;
  if (hunters.outcomes[hunter] == Outcome::killed || preys.outcomes[prey] == Outcome::killed)
    return;
  hunters.outcomes[hunter] = Outcome::fed;
  preys.outcomes[prey] = Outcome::killed;
  preys.actions[prey] = {};

  Herd& pack = pasture.herds[strike.hunter.band];
  Herd& herd = pasture.herds[strike.prey.band];
  Energy carcass = herd.mass[prey].take_all() + herd.store[prey].take_all();
  pack.eaten[hunter].fill(carcass);
  const Energy meal = carcass.take(carcass.times_down(pasture.kinds[pack.kind[hunter]].yield));
  carcass += pack.store[hunter].fill(meal, pack.capacity[hunter]);
  pasture.meadow.ground.drop_litter(herd.cell(prey, pasture.extent()), carcass, accounts.ledger);
  Milestone death = herd.death(prey, Cause::hunter, pasture.dice.tick());
  death.other = pack.id[hunter];
  death.other_kind = pack.kind[hunter];
  accounts.record(death);
}

}  // namespace hollow
