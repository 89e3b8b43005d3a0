#pragma once

#include <nlohmann/json.hpp>

#include "hollow/world/world.hpp"

namespace hollow {

using Json = nlohmann::ordered_json;

/// A name or a path need not be UTF-8; what is not becomes the replacement character.
inline std::string json_text(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

/// What one process did for a run.
struct Effort {
  double seconds = 0;
  double census_seconds = 0;
  double saving_seconds = 0;
  std::int64_t first_tick = 0;
  std::int64_t first_creature_ticks = 0;
};

/// Each book's opening, flows, closing and residual.
Json books_of(const Census& census);

/// The content of summary.json. docs/runs.md lists its fields.
Json summary_of(const World& world, const Census& census, const Effort& effort);

}  // namespace hollow
