#pragma once

// Some of a valley's creatures, and their traits by name.

#include <optional>
#include <string_view>
#include <vector>

#include "hollow/world/state.hpp"

namespace hollow {

/// The number of its species; 0 in a valley that names none.
inline std::int64_t species_of(const Schema& schema, const Creature& creature) {
  return schema.species_column < 0 ? 0 : creature.declared[schema.species_column];
}

/// At most `most` creatures in order of id, of one species unless that is 0. They are picked by id,
/// so that the same ones stay in it from tick to tick.
std::vector<Creature> sample_of(const State& state, std::size_t most, std::int64_t species = 0);

/// The traits that any kind's creatures inherit: the declared ones, those of the body, and hue.
std::vector<std::string_view> inherited_traits(const Schema& schema);

/// One of those, in the units that users see. Nothing if its kind lacks it.
std::optional<double> trait_of(const Schema& schema, const Creature& creature,
                               std::string_view name);

}  // namespace hollow
