#pragma once

// All that can be said of one creature or one cell. Looking changes no history.

#include <cstdint>

#include "hollow/lab/runs/summary.hpp"

namespace hollow {

/// Its body, senses, brain, coming action and the reasons for it, last tick's ledger, and
/// ancestors. For one that is not alive, `alive` is false, with its death if the world saw it.
Json inspect_creature(World& world, std::int64_t id);

/// Its tick, cause and killer.
Json death_json(const LifeEvent& death);

/// The cell's stocks and, if a plant stands there, its budget for the coming tick. Throws
/// InputError if the cell is off the grid.
Json inspect_cell(const World& world, int x, int y);

}  // namespace hollow
