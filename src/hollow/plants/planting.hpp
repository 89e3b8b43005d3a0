#pragma once

// Plants that come from outside the valley: founders, and those that an event adds.

#include <cstdint>

#include "hollow/plants/stand.hpp"

namespace hollow {

/// Plants up to `count` on bare soil in `region`, first where the ground suits the species, and
/// returns how many found a cell. `batch` tells apart the plantings of one tick.
std::int64_t plant_many(const Vegetation& vegetation, SpeciesMark mark, std::int64_t count,
                        const Region& region, const Dice& dice, int batch, Accounts& accounts);

/// Plants, on one bare cell, the species that the ground suits best.
void plant_best_suited(const Vegetation& vegetation, Cell cell, const Dice& dice,
                       Accounts& accounts);

}  // namespace hollow
