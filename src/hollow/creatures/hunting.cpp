#include "hollow/creatures/hunting.hpp"

#include <optional>
#include <tuple>

namespace hollow {
namespace {

std::optional<Place> nearest_ahead(const Pasture& pasture, const Place& hunter, double reach) {
  const Herd& own = pasture.herds[hunter.band];
  const std::int32_t x = own.x[hunter.index];
  const std::int32_t y = own.y[hunter.index];
  const Direction ahead = direction_of(own.heading[hunter.index]);
  const auto span = static_cast<std::int32_t>(reach * (1 << kPositionBits));
  const auto id_of = [&](const Place& place) { return pasture.herds[place.band].id[place.index]; };
  const auto lot_of = [&](const Place& place) {
    return std::tuple(pasture.dice.roll(Stream::strike, id_of(place)).words[2], id_of(place));
  };

  std::optional<Place> nearest;
  std::int64_t least = std::int64_t{span} * span;
  const Region reached{cell_of(x - span), cell_of(y - span), cell_of(x + span) + 1,
                       cell_of(y + span) + 1};
  reached.each([&](int cell_x, int cell_y) {
    pasture.view.each_creature(cell_x, cell_y, [&](int band, int index) {
      const std::int64_t east = pasture.herds[band].x[index] - x;
      const std::int64_t south = pasture.herds[band].y[index] - y;
      const std::int64_t squared = east * east + south * south;
      const Place other{band, index};
      if (squared > least || east * ahead.east + south * ahead.south < 0 ||
          id_of(other) == id_of(hunter) ||
          (nearest && squared == least && lot_of(*nearest) < lot_of(other))) {
        return;
      }
      nearest = other;
      least = squared;
    });
  });
  return nearest;
}

}  // namespace

void aim(const Pasture& pasture, int band, const Intents& intents, std::vector<Strike>& strikes) {
  const Herd& herd = pasture.herds[band];
  strikes.clear();
  for (int index = 0; index < herd.size(); ++index) {
    const Kind& kind = pasture.kinds[herd.kind[index]];
    const bool strikes_now = (kind.diet == Diet::creatures) & (intents.actions[index].bite > 0) &
                             (herd.rest[index] == 0);
    if (!strikes_now) continue;
    const std::optional<Place> prey = nearest_ahead(pasture, {band, index}, kind.reach);
    if (!prey) continue;
    const Roll roll = pasture.dice.roll(Stream::strike, herd.id[index]);
    if (roll.chance(0, pasture.kinds[pasture.herds[prey->band].kind[prey->index]].frailty)) {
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
  const Energy meal = carcass.take(carcass.times_down(pasture.kinds[pack.kind[hunter]].yield));
  carcass += pack.store[hunter].fill(meal, pack.capacity[hunter]);
  pasture.meadow.ground.drop_litter(herd.cell(prey, pasture.extent()), carcass, accounts.ledger);
  accounts.kinds[herd.kind[prey]].record(Cause::hunter, pasture.dice.tick());
}

}  // namespace hollow
