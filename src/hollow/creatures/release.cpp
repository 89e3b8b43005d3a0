#include "hollow/creatures/release.hpp"

#include <vector>

#include "hollow/creatures/heredity/body.hpp"
#include "hollow/creatures/heredity/stock.hpp"
#include "hollow/creatures/heredity/traits.hpp"

namespace hollow {

bool release(const CreatureContext& context, int kind, std::int64_t count, const Region& region,
             std::int64_t& next_id, Accounts& accounts, const Workers& workers,
             std::string_view genome) {
  if (count == 0) return true;
  const Extent extent = context.extent();
  std::vector<Cell> soil;
  region.each([&](int x, int y) {
    if (context.vegetation.ground.terrain(x, y) == Terrain::soil) soil.push_back(extent.cell(x, y));
  });
  if (soil.empty()) return false;

  const Kind& row = context.kinds[kind];
  const std::vector<Creature> stock =
      genome.empty() ? stock_of(row, context.schema, kind)
                     : std::vector{stock_creature(genome, row, context.schema, kind)};
  for (std::int64_t released = 0; released < count; ++released) {
    Creature creature = Creature::of(context.kinds, kind);
    found_traits(context.schema, creature);
    creature.id = next_id++;
    const Roll roll = context.dice.roll(Stream::creature_founders, creature.id);
    const Cell cell = soil[roll.below(0, std::ssize(soil))];
    creature.x = centre_of(cell % extent.width);
    creature.y = centre_of(cell / extent.width);
    creature.heading = static_cast<Heading>(roll.below(1, kHeadings));
    if (stock.empty()) {
      // Founders that choose their mates by hue share one, so that they start as one species.
      const Roll hues = row.chooses_mates()
                            ? context.dice.at(0).roll(Stream::mating, Dice::pair(1U << 30U, kind))
                            : roll;
      creature.hue = static_cast<std::uint8_t>(hues.below(2, 256));

    } else {
      const Creature& founder = stock[released % std::ssize(stock)];
      inherit(founder, creature);
      inherit_traits(context.schema, founder, creature);
      creature.genome = founder.genome;
    }
    creature.capacity = capacity_of(context, creature);
    creature.store = creature.capacity.times_up(row.founder_store);
    accounts.ledger.enter(flow::kEnergyAdded, creature.mass + creature.store);
    accounts.record(creature.birth(context.dice.tick()));
    Herd& herd = context.herds[context.view.bands().of_row(cell_of(creature.y))];
    herd.add(std::move(creature));
  }
  // Band by band, which also lays neighbours' brains side by side in memory.
  workers.each(static_cast<int>(context.herds.size()), [&](int band) {
    Herd& herd = context.herds[band];
    for (int index = 0; index < herd.size(); ++index) {
      if (!herd.genome[index])
        herd.genome[index] = founder_genome(row, context.schema.anatomies[kind].wiring,
                                            context.dice, herd.id[index]);
    }
  });
  return true;
}

void take_away(const CreatureContext& context, int kind, double share, const Region& region,
               int batch, Accounts& accounts) {
  for (Herd& herd : context.herds) {
    for (int index = herd.size() - 1; index >= 0; --index) {
      const auto lot = static_cast<std::uint64_t>(herd.id[index]) ^ (Dice::pair(batch, 0) << 12U);
      if (herd.kind[index] != kind ||
          !region.contains(cell_of(herd.x[index]), cell_of(herd.y[index])) ||
          !context.dice.roll(Stream::removal, lot).chance(0, share)) {
        continue;
      }
      accounts.ledger.enter(flow::kEnergyRemoved, herd.mass[index] + herd.store[index]);
      accounts.record(herd.death(index, Cause::removed, context.dice.tick()));
      herd.remove(index);
    }
  }
}

}  // namespace hollow
