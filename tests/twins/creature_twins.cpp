#include <cmath>
#include <utility>

#include "twins/twins.hpp"

namespace hollow::twins {

void pay_costs(std::span<const Kind> kinds, std::span<const Action> actions, Herd& herd,
               Ledger& ledger) {
  for (int index = 0; index < herd.size(); ++index) {
    const Kind& kind = kinds[herd.kind[index]];
    const Energy mass = herd.mass[index];
    const auto pay = [&](Flow<Energy> flow, double quanta) {
      ledger.enter(flow, herd.store[index].take({std::ceil(quanta)}));
    };
    herd.heading[index] = heading_of(herd.heading[index] +
                                     std::clamp<int>(actions[index].turn, -kind.turn, kind.turn));
    const double pushed =
        std::clamp<int>(actions[index].thrust, 0, kFull) * (1.0 / kFull) * herd.top_speed[index];
    herd.speed[index] =
        static_cast<std::int32_t>(pushed + kind.momentum * (herd.speed[index] - pushed));
    const double cells = herd.speed[index] / 65536.0;
    const double legs =
        std::min(herd.top_speed[index] * (1 / std::max(kind.top_speed * 65536, 1.0)), 8.0);
    pay(flow::kMoving, mass.quanta * (kind.moving_cost * cells * cells));
    pay(flow::kLiving, mass.quanta * kind.living_cost);
    pay(flow::kSeeing, herd.sight[index] * Energy::of(kind.seeing_cost).quanta);
    if (kind.controller == Driver::brain)
      pay(flow::kThinking, Energy::of(kind.thinking_cost * kind.neurons).quanta);
    pay(flow::kLegs, mass.quanta * (kind.legs_cost * (legs * legs) * (legs * legs)));
  }
}

Senses smell_and_feel(const State& state, const Parameters& parameters, const Creature& creature) {
  const Kind& kind = parameters.kinds[creature.kind];
  const auto capped = [](double value) {
    return static_cast<std::int16_t>(std::min<double>(value, kFull));
  };
  Senses senses{};
  const double reach = std::floor(kind.smell * 256) / kDirectionUnit;
  auto east = static_cast<int>(std::floor(direction_of(creature.heading).east * reach));
  auto south = static_cast<int>(std::floor(direction_of(creature.heading).south * reach));
  for (int side = 0; side < 4; ++side) {
    const int x = cell_of(creature.x + east);
    const int y = cell_of(creature.y + south);
    east = -std::exchange(south, east);
    if (!state.extent().contains(x, y)) continue;
    int doublings = 0;
    const double fraction = std::frexp(1 + state.stand.mass(x, y).units(), &doublings);
    senses.moisture[side] = capped(state.ground.moisture(x, y).quanta *
                                   (kFull / Water::of(parameters.soil.capacity).quanta));
    senses.plants[side] = capped(16 * (doublings + 2 * fraction - 2));
    senses.scent[side] = static_cast<std::int16_t>(state.scent(x, y) / kScentParts);
  }
  const auto share = [&](double part, double whole) {
    return capped(kFull * part / std::max(whole, 1.0));
  };
  const bool fertile = creature.age >= kind.maturity && creature.store >= creature.breeds_at &&
                       creature.store > creature.mass + creature.gift;
  senses.store = share(creature.store.quanta, creature.capacity.quanta);
  senses.speed = share(creature.speed, creature.top_speed);
  senses.age = share(creature.age, creature.lifespan);
  senses.rest = capped(creature.rest);
  senses.last_bite = creature.last_bite;
  senses.fertile = fertile ? kFull : 0;
  return senses;
}

}  // namespace hollow::twins
