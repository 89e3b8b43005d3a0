#pragma once

#include <string>

#include "hollow/world/scenario/scenario.hpp"

namespace hollow {

/// In place of a path, it starts the file itself.
inline constexpr std::string_view kInlineFile = "data:;base64,";

/// The whole scenario as TOML, with each key's meaning. Reading it back gives the same scenario.
/// Throws InputError if it would be too long to read back.
std::string scenario_text(const Scenario& scenario);

/// What a sweep's fingerprint covers: the text as release 0.1 wrote it, so that its folders match.
/// A key that is newer is left out unless it is given.
std::string fingerprint_text(const Scenario& scenario);

/// Someone's scenario file with `run.ticks` set and events added, and every other byte kept. An
/// unusual layout may come out wrong, so read the result back.
std::string amended(std::string text, Count ticks, std::span<const Event> events);

/// The scenario with its map or elevation within it, to be handed on as one file.
Scenario self_contained(Scenario scenario);

/// The scenario with its map or elevation under the name that a copy beside it will have.
Scenario portable(Scenario scenario);

/// Every key with its default, range and meaning, as a Markdown page.
std::string parameter_reference();

}  // namespace hollow
