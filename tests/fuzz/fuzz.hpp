#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "hollow/core/error.hpp"
#include "hollow/io/scenario_file.hpp"
#include "hollow/world/world.hpp"

namespace hollow::fuzz {

/// Defined by each target. It may refuse its input with InputError; anything else is a finding.
void try_input(std::string_view bytes);

/// What a reader accepted must run, and close its books, if it is small enough to try.
inline void try_running(World world) {
  if (world.state().extent().cells() > 400 || world.state().creatures() > 200 ||
      world.parameters().world.fault != Fault::none)
    return;
  for (const Event& event : world.scenario().events) {
    if (event.count > 200 || event.key == "world.fault") return;
  }
  world.step(17);
  world.census().audit();
}

/// Founds and runs a valley on the file that a scenario's `key` names.
inline void try_survey(const std::string& key, std::string_view bytes) {
  const Scenario scenario = parse_scenario(
      key + " = 'file'", "fuzz", {}, [&](const Path& /*path*/) { return std::string(bytes); });
  if (scenario.extent().cells() <= 400) try_running(World(scenario));
}

}  // namespace hollow::fuzz
