
#include <algorithm>
#include <print>

#include "commands.hpp"
#include "hollow/io/scenario/scenario_text.hpp"

namespace hollow::cli {

Status print_scenario(const ScenarioCommand& command) {
  if (command.reference) {
    std::print("{}", parameter_reference());
  } else if (command.name) {
    const Scenario scenario = load_scenario(*command.name, overrides_of(command.changes));
    std::ranges::for_each(scenario.notices, tell);
    std::print("{}", scenario_text(scenario));
  } else {
    for (const BuiltIn& scenario : built_in_scenarios())
      std::println("{:<10} {}", scenario.name, scenario.summary());
  }
  return kDone;
}

}  // namespace hollow::cli
