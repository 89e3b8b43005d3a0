#pragma once

#include <nlohmann/json.hpp>

#include "hollow/world/world.hpp"

namespace hollow {

using Json = nlohmann::ordered_json;

/// What one process did for a run.
struct Effort {
  double seconds = 0;
  double census_seconds = 0;
  double saving_seconds = 0;
  std::int64_t first_tick = 0;
  std::int64_t first_creature_ticks = 0;
};

/// The content of summary.json. docs/runs.md lists its fields.
Json summary_of(const World& world, const Census& census, const Effort& effort);

}  // namespace hollow
