#pragma once

// What the viewer and a run's report show of a valley's species. web/src/nature draws it.

#include <map>
#include <string>

#include "hollow/lab/runs/summary.hpp"
#include "hollow/render/likeness.hpp"

namespace hollow {

/// Every species so far, with its colour and, if it lives, its numbers and portrait; the plants'
/// colours as food; the food web; and the news of `latest`, which may be further on than `world`.
Json nature_json(const World& world, const World& latest);

/// For a living species, its range and what its members' turns rely on. For another, its portrait,
/// if `recorded` has it. Throws InputError if there is no such species.
Json guide_json(World& world, std::int64_t species,
                const std::map<std::string, Features>& recorded);

/// The traits of a sample of the creatures, grouped by species or else by kind.
Json scatter_json(const World& world);

}  // namespace hollow
