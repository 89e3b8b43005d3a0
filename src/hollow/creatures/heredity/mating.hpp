#pragma once

// Who can mate with whom.

#include <optional>

#include "hollow/creatures/context.hpp"

namespace hollow {

/// How unlike two creatures of one kind are: the weighted sum of the gaps in their traits and hues.
double unlikeness(const CreatureContext& context, const Place& one, const Place& other);

/// Whether two are of one sexual kind and within its `mate_gap`, whatever their ages.
bool are_compatible(const CreatureContext& context, const Place& one, const Place& other);

/// The nearest grown creature within `mate_reach` with which it is compatible.
std::optional<Place> mate_for(const CreatureContext& context, const Place& seeker);

}  // namespace hollow
