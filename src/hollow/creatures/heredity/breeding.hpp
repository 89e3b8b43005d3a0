#pragma once

#include <cstdint>
#include <vector>

#include "hollow/creatures/context.hpp"

namespace hollow {

/// A child on its way. It gets its id once every band has bred.
struct Newborn {
  /// The one that bears it and pays, and its place in its herd.
  std::int64_t parent;
  int bearer;
  /// The sum of the sizes of its brain's mutations.
  int distance;
  Creature child;
  /// In a valley that names species; below zero if there was no mate.
  std::int32_t mate_species = -1;
};

/// Lists a child for each fertile creature of a band that chose to breed and, if its kind is
/// sexual, has a mate in reach or breeds alone by chance. It changes nothing.
void conceive(const CreatureContext& context, int band, const Intents& intents,
              std::vector<Newborn>& newborns);

/// Each parent that is still alive pays for its child, which stays on the spot.
void bear(Herd& herd, const Intents& intents, std::vector<Newborn>& newborns);

}  // namespace hollow
