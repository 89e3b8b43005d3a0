#pragma once

#include <string>

#include "hollow/world/scenario.hpp"

namespace hollow {

/// The whole scenario as TOML, with each key's meaning. Reading it back gives the same scenario.
std::string scenario_text(const Scenario& scenario);

/// The scenario with its map or elevation under the name that a copy beside it will have.
Scenario portable(Scenario scenario);

/// Every key with its default, range and meaning, as a Markdown page.
std::string parameter_reference();

}  // namespace hollow
