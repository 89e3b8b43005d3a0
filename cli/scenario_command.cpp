#include <fmt/core.h>

#include "commands.hpp"
#include "hollow/io/scenario_text.hpp"

namespace hollow::cli {

std::vector<Override> overrides_of(const std::vector<std::string>& changes) {
  std::vector<Override> overrides(changes.size());
  std::ranges::transform(changes, overrides.begin(), Override::parse);
  return overrides;
}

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
