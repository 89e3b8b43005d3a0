// Scenarios, with the grammars, colours and events in them.

#include <stdexcept>

#include "fuzz.hpp"
#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/io/scenario_file.hpp"

void hollow::fuzz::try_input(std::string_view bytes) {
  const auto read = [](const Path& /*path*/) { return std::string("#.o\n~..\n"); };
  const Scenario scenario = portable(parse_scenario(bytes, "fuzz", {}, read));
  const std::string text = scenario_text(scenario);
  try {
    if (scenario_text(parse_scenario(text, "again", {}, read)) != text)
      throw std::logic_error("it reads back differently");
  } catch (const InputError& error) {
    throw std::logic_error(std::string("it does not read back: ") + error.what());
  }
  const auto many = [](const auto& row) { return row.founders > 200; };
  if (scenario.extent().cells() > 400 || std::ranges::any_of(scenario.parameters.kinds, many))
    return;
  for (const Event& event : scenario.events) {
    if (event.count > 200) return;
  }
  try_running(World(scenario));
}
