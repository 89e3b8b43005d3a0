#pragma once

// One creature outside its valley: a line of text, as in a kind's `genomes`.

#include <map>
#include <string>
#include <string_view>

#include "hollow/lab/runs/summary.hpp"

namespace hollow {

/// Throws InputError if it is not alive.
std::string specimen_of(World& world, std::int64_t id);

/// A specimen as one of `kind`, with some of its traits changed: its `genome` for an `add` event,
/// its `portrait`, and its `traits`, each with the range that evolution could reach. Throws
/// InputError if the text is not a creature that fits the kind, or a change is out of range.
Json specimen_json(const World& world, std::string_view kind, std::string_view text,
                   const std::map<std::string, double>& changes);

}  // namespace hollow
