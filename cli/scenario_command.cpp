#include <fmt/core.h>

#include "commands.hpp"
#include "hollow/io/scenario_text.hpp"

namespace hollow::cli {

Status print_scenario(const ScenarioCommand& command) {
  if (command.reference) {
    fmt::print("{}", parameter_reference());
  } else if (command.name) {
    fmt::print("{}", scenario_text(load_scenario(*command.name, overrides_of(command.changes))));
  } else {
    for (const BuiltIn& scenario : built_in_scenarios())
      fmt::print("{:<10} {}\n", scenario.name, scenario.summary());
  }
  return kDone;
}

}  // namespace hollow::cli
