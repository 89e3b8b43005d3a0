#pragma once

// How the declared traits and columns pass to a child. Each function takes a creature's kind from
// the creature.

#include "hollow/creatures/context.hpp"

namespace hollow {

/// Gives a new creature every declared column, with its kind's founding values in its traits.
void found_traits(const Schema& schema, Creature& creature);

/// Copies the traits, and the columns that are inherited.
void inherit_traits(const Schema& schema, const Creature& parent, Creature& child);

/// Swaps each trait for the mate's with chance one half.
void blend_traits(const Schema& schema, const Creature& mate, Rolls& rolls, Creature& creature);

/// Most changes are small, and a few are several times the kind's `mutation`.
void vary_traits(const Schema& schema, double rate, Rolls& rolls, Creature& creature);

/// Moves each trait as far as its kind's founding value has moved since `before`.
void shift_traits(const Schema& before, const Schema& after, Creature& creature);

/// What its traits multiply its capacity by.
double room_by_traits(const Schema& schema, const DeclaredParameters& parameters,
                      const Creature& creature);

/// The most that it can store, by its mass and its traits.
Energy capacity_of(const CreatureContext& context, const Creature& creature);

/// How far apart two values are, in the trait's units. On a ring it is the shorter way round.
inline double gap_between(const DeclaredTrait& trait, std::int32_t one, std::int32_t other) {
  const double gap = std::abs(one - other) / kTraitParts;
  return trait.ring ? std::min(gap, trait.most - gap) : gap;
}

/// The nearest value that a trait can hold, in 65536ths.
std::int32_t held_value(const DeclaredTrait& trait, double parts);

}  // namespace hollow
