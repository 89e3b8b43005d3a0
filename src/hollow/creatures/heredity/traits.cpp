#include "hollow/creatures/heredity/traits.hpp"

#include <cmath>

#include "hollow/creatures/heredity/body.hpp"

namespace hollow {

std::int32_t held_value(const DeclaredTrait& trait, double parts) {
  const std::int64_t most = std::llround(trait.most * kTraitParts);
  const std::int64_t value = std::llround(parts);
  return static_cast<std::int32_t>(trait.ring ? (value % most + most) % most
                                              : std::clamp<std::int64_t>(value, 0, most));
}

void found_traits(const Schema& schema, Creature& creature) {
  creature.declared_count = static_cast<std::uint8_t>(schema.columns.size());
  std::ranges::transform(schema.columns, creature.declared.begin(), &DeclaredColumn::initial);
  for (const Anatomy::Trait& trait : schema.anatomies[creature.kind].traits)
    creature.declared[trait.column] = held_value(*trait.declared, trait.founders * kTraitParts);
}

void inherit_traits(const Schema& schema, const Creature& parent, Creature& child) {
  child.declared_count = parent.declared_count;
  for (std::size_t place = 0; const DeclaredColumn& column : schema.columns) {
    child.declared[place] = column.inherited ? parent.declared[place] : column.initial;
    ++place;
  }
}

void blend_traits(const Schema& schema, const Creature& mate, Rolls& rolls, Creature& creature) {
  for (const Anatomy::Trait& trait : schema.anatomies[creature.kind].traits) {
    if (rolls.unit() < 0.5) creature.declared[trait.column] = mate.declared[trait.column];
  }
}

void vary_traits(const Schema& schema, double rate, Rolls& rolls, Creature& creature) {
  for (const Anatomy::Trait& trait : schema.anatomies[creature.kind].traits) {
    std::int32_t& value = creature.declared[trait.column];
    value = held_value(*trait.declared,
                       value + rate * trait.mutation * kTraitParts * rolls.long_tailed());
  }
}

void shift_traits(const Schema& before, const Schema& after, Creature& creature) {
  auto old = before.anatomies[creature.kind].traits.begin();
  for (const Anatomy::Trait& trait : after.anatomies[creature.kind].traits) {
    std::int32_t& value = creature.declared[trait.column];
    value = held_value(*trait.declared, value + (trait.founders - old++->founders) * kTraitParts);
  }
}

double room_by_traits(const Schema& schema, const DeclaredParameters& parameters,
                      const Creature& creature) {
  double room = 1;
  for (const Anatomy::Trait& trait : schema.anatomies[creature.kind].traits) {
    if (trait.declared->capacity != nullptr)
      room *= trait.declared->capacity(parameters, creature.declared[trait.column] / kTraitParts);
  }
  return room;
}

Energy capacity_of(const CreatureContext& context, const Creature& creature) {
  const Kind& kind = context.kinds[creature.kind];
  const double capacity = kind.store * size_of(kind, creature.mass) *
                          room_by_traits(context.schema, context.declared, creature);
  return Energy::of(std::clamp(capacity, kLeastGrams, kMostGrams));
}

}  // namespace hollow
