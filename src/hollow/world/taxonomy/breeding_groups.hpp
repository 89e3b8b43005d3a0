#pragma once

// Finds the groups of a kind that breed within themselves.

#include <map>
#include <vector>

#include "hollow/creatures/context.hpp"

namespace hollow {

struct BreedingGroup {
  std::vector<Place> members;
  /// One from where the group's traits are commonest.
  Place typical;
  /// How many of its members now bear each species' number.
  std::map<std::int32_t, std::int64_t> labels;

  /// The commonest of those.
  [[nodiscard]] std::int32_t label() const;
};

/// A group's "share" with another is the part of its members' possible mates that the other holds.
/// Two stay apart while it is under a limit. The limits differ, so that species do not flicker.
struct GeneFlowLimits {
  /// For two that now bear one number.
  double split;
  /// For two that bear different numbers.
  double merge;
};

/// Largest first. A kind with no mate choice is one group. The order of the herds plays no part.
std::vector<BreedingGroup> breeding_groups(const CreatureContext& context, int kind,
                                           const GeneFlowLimits& limits);

}  // namespace hollow
