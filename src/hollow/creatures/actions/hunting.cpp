#include "hollow/creatures/actions/hunting.hpp"

#include <cmath>
#include "hollow/creatures/heredity/body.hpp"
#include "hollow/creatures/heredity/mating.hpp"
#include "hollow/creatures/senses/nearest.hpp"

namespace hollow {

std::optional<Place> quarry_of(const CreatureContext& context, const Place& hunter, Mates mates) {
  const Herd& herd = context.herds[hunter.band];
  const int kind = herd.kind[hunter.index];
  const std::vector<bool>& prey = context.schema.anatomies[kind].prey;
  const Direction ahead = direction_of(herd.heading[hunter.index]);
  return nearest_to(
      context, hunter, context.kinds[kind].reach, [&](const Place& other, auto east, auto south) {
        return east * ahead.east + south * ahead.south >= 0 &&
               prey[context.herds[other.band].kind[other.index]] &&
               (mates == Mates::are_struck || !are_compatible(context, hunter, other));
      });
}

double chance_to_kill(const CreatureContext& context, const Place& hunter, const Place& prey) {
  const Herd& pack = context.herds[hunter.band];
  const Herd& herd = context.herds[prey.band];
  const Kind& quarry = context.kinds[herd.kind[prey.index]];
  const double chance =
      kill_chance(quarry, size_of(context.kinds[pack.kind[hunter.index]], pack.mass[hunter.index]),
                  size_of(quarry, herd.mass[prey.index]));
  const double east = herd.x[prey.index] - pack.x[hunter.index];
  const double south = herd.y[prey.index] - pack.y[hunter.index];
  const Direction way = direction_of(herd.heading[prey.index]);
  const double away = (east * way.east + south * way.south) / kDirectionUnit /
                      std::max(std::sqrt(east * east + south * south), 1.0);
  const double flight = away * herd.speed[prey.index] / std::max(pack.top_speed[hunter.index], 1);
  return chance * (1 - quarry.escape * std::clamp(flight, 0.0, 1.0));
}

void aim(const CreatureContext& context, int band, const Stretch& hunters, const Intents& intents,
         std::vector<Strike>& strikes) {
  const Herd& herd = context.herds[band];
  for (int index = hunters.begin; index < hunters.end; ++index) {
    if (!intents.bites(herd, index)) continue;
    const std::optional<Place> prey = quarry_of(context, {band, index}, Mates::are_struck);
    if (!prey) continue;
    const Roll roll = context.dice.roll(Stream::strike, herd.id[index]);
    if (roll.chance(0, chance_to_kill(context, {band, index}, *prey)))
      strikes.push_back({roll.words[1], herd.id[index], {band, index}, *prey});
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
  if (const int column = context.schema.species_column; column >= 0)
    accounts.encounters.kills.push_back({pack.declared[column][hunter], herd.declared[column][prey],
                                         Encounters::food_in(meal.quanta)});
  carcass += pack.store[hunter].fill(meal, pack.capacity[hunter]);
  context.vegetation.ground.drop_litter(herd.cell(prey, context.extent()), carcass,
                                        accounts.ledger);
  LifeEvent death = herd.death(prey, Cause::hunter, context.dice.tick());
  death.other = pack.id[hunter];
  death.other_kind = pack.kind[hunter];
  accounts.record(death);
}

}  // namespace hollow
