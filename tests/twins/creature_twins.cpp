#include <cmath>
#include <map>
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

void walk(const Grid<Terrain>& terrain, Herd& herd) {
  for (int index = 0; index < herd.size(); ++index) {
    const std::int64_t speed = herd.speed[index];
    const auto step = [&](std::int32_t& position, std::int32_t direction) {
      const std::int32_t before = position;
      position += static_cast<std::int32_t>((direction * speed + (std::int64_t{1} << 35)) >> 36);
      const int x = cell_of(herd.x[index]);
      const int y = cell_of(herd.y[index]);
      if (terrain.extent().contains(x, y) && terrain(x, y) == Terrain::soil) return;
      position = before;
      herd.speed[index] = 0;
    };
    step(herd.x[index], direction_of(herd.heading[index]).east);
    step(herd.y[index], direction_of(herd.heading[index]).south);
  }
}

void feed(const Vegetation& vegetation, std::span<const Kind> kinds,
          std::span<const Action> actions, Herd& herd, Ledger& ledger) {
  const auto size_of = [&](int index) {
    return herd.mass[index].quanta / (kinds[herd.kind[index]].mass * kQuantaPerUnit);
  };
  std::map<Cell, std::map<int, Total>> mouthfuls;
  for (int index = 0; index < herd.size(); ++index) {
    const Kind& kind = kinds[herd.kind[index]];
    herd.last_bite[index] = 0;
    if (actions[index].bite <= 0 || herd.rest[index] > 0) continue;
    ledger.enter(flow::kBiting, herd.store[index].take(Energy::of(kind.bite_cost)));
    const Cell cell = herd.cell(index, vegetation.ground.extent());
    if (kind.diet == Diet::creatures) {
      herd.rest[index] = static_cast<std::int16_t>(kind.rest_after_miss);
    } else if (vegetation.stand.species[cell] != kBare) {
      mouthfuls[cell][index] =
          Energy::of(std::clamp(kind.bite * size_of(index), 0.001, 1e5)).total();
    }
  }
  for (const auto& [cell, biters] : mouthfuls) {
    const Species& species = vegetation.species(vegetation.stand.species[cell]);
    const Total edible =
        std::max<Total>(0, (vegetation.stand.mass[cell] - Energy::of(species.reserve)).total());
    Total wanted = 0;
    for (const auto& [index, mouthful] : biters) wanted += mouthful;
    for (const auto& [index, mouthful] : biters) {
      const Total share = mouthful * std::min(edible, wanted) / wanted;
      Energy taken{static_cast<double>(share)};
      vegetation.ground.minerals[cell] += vegetation.shed(cell, taken);
      herd.last_bite[index] =
          static_cast<std::uint8_t>(kFull * (taken.quanta / static_cast<double>(mouthful)));
      herd.eaten[index].fill(taken);
      const double cube = size_of(index) * size_of(index) * size_of(index);
      const double gut = cube / (cube + kinds[herd.kind[index]].gut);
      const Energy digested = taken.take(taken.times_down(species.nourishment * gut));
      ledger.enter(flow::kDigestion,
                   taken + herd.store[index].fill(digested, herd.capacity[index]));
    }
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
