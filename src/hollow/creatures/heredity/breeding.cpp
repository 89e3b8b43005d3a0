#include "hollow/creatures/heredity/breeding.hpp"

#include <algorithm>

#include "hollow/creatures/heredity/body.hpp"
#include "hollow/creatures/heredity/mating.hpp"
#include "hollow/creatures/heredity/traits.hpp"

namespace hollow {
namespace {

Newborn child_of(const CreatureContext& context, const Herd& herd, int index,
                 const std::optional<Place>& mate) {
  Creature parent = herd.at(index);
  const Kind& kind = context.kinds[parent.kind];
  const Wiring& wiring = context.schema.anatomies[parent.kind].wiring;
  Rolls rolls(context.dice, Stream::birth, parent.id);
  Rolls trait_rolls(context.dice, Stream::declared_traits, parent.id);
  if (mate) {
    const Creature other = context.herds[mate->band].at(mate->index);
    parent = blended(parent, other, rolls);
    blend_traits(context.schema, other, trait_rolls, parent);
    parent.genome = recombined(wiring, parent.genome, other.genome, context.dice, parent.id);
  }
  vary(kind, context.mutation * kind.body_mutation, rolls, parent);
  vary_traits(context.schema, context.mutation, trait_rolls, parent);
  const int distance = mutate(kind, wiring, context.mutation * kind.brain_mutation, context.dice,
                              parent.id, parent.genome);

  Creature child = Creature::of(context.kinds, parent.kind);
  inherit(parent, child);
  inherit_traits(context.schema, parent, child);
  child.capacity = capacity_of(context, child);
  child.genome = std::move(parent.genome);
  child.x = parent.x;
  child.y = parent.y;
  child.heading = static_cast<Heading>(rolls.unit() * kHeadings);
  child.generation = parent.generation + 1;
  const int column = context.schema.species_column;
  const std::int32_t mate_species =
      mate && column >= 0 ? context.herds[mate->band].declared[column][mate->index] : -1;
  return {parent.id, index, distance, std::move(child), mate_species};
}

}  // namespace

void conceive(const CreatureContext& context, int band, const Intents& intents,
              std::vector<Newborn>& newborns) {
  const Herd& herd = context.herds[band];
  newborns.clear();
  for (const int index : intents.fertile) {
    if (intents.actions[index].breed <= 0) continue;
    const Kind& kind = context.kinds[herd.kind[index]];
    std::optional<Place> mate;
    if (kind.reproduction == Reproduction::sexual) {
      mate = mate_for(context, {band, index});
      if (!mate && !context.dice.roll(Stream::mating, herd.id[index]).chance(0, kind.breeds_alone))
        continue;
    }
    newborns.push_back(child_of(context, herd, index, mate));
  }
}

void bear(Herd& herd, const Intents& intents, std::vector<Newborn>& newborns) {
  // A child that has come out heavier than its parent can pay for is not born.
  std::erase_if(newborns, [&](const Newborn& newborn) {
    return intents.outcomes[newborn.bearer] == Outcome::killed ||
           herd.store[newborn.bearer] <= newborn.child.mass;
  });
  for (Newborn& newborn : newborns) {
    Energy& store = herd.store[newborn.bearer];
    store -= newborn.child.mass;
    newborn.child.store = store.take(std::min(herd.gift[newborn.bearer], newborn.child.capacity));
  }
}

}  // namespace hollow
