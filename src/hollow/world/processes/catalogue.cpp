#include <stdexcept>

#include "hollow/world/process.hpp"

// What the library declares itself. Each name is that of a function in a file of its own.
#define HOLLOW_BUILT_IN_PROCESSES(X) X(fire_process) X(taxonomy_process)

namespace hollow {

#define HOLLOW_PROCESS_FUNCTION(function) DeclaredProcess function();
HOLLOW_BUILT_IN_PROCESSES(HOLLOW_PROCESS_FUNCTION)

namespace {

Catalogue<DeclaredProcess>& process_catalogue() {
#define HOLLOW_PROCESS_ENTRY(function) function(),
  static Catalogue<DeclaredProcess> held = {HOLLOW_BUILT_IN_PROCESSES(HOLLOW_PROCESS_ENTRY)};
  return held;
}

}  // namespace

bool declare(DeclaredProcess process) {
  if (std::ranges::contains(process_catalogue(), process.name, &Declaration::name))
    throw std::logic_error(std::format("\"{}\" is declared twice", process.name));
  process_catalogue().push_back(std::move(process));
  return true;
}

const Catalogue<DeclaredProcess>& declared_processes() { return process_catalogue(); }

std::vector<const DeclaredProcess*> processes_of(const Parameters& parameters) {
  return chosen_from(declared_processes(), parameters.world.processes,
                     [] { return "world.processes"; });
}

DeclaredParameters usual_declared_parameters() {
  DeclaredParameters usual;
  const auto add = [&](const Declaration& declaration) {
    if (!declaration.parameters.empty())
      usual.tables.emplace_back(declaration.name, declaration.parameters);
  };
  for (const Declaration* declaration : creature_declarations()) add(*declaration);
  std::ranges::for_each(declared_processes(), add);
  std::ranges::sort(usual.tables, {}, [](const auto& table) { return table.first; });
  return usual;
}

Schema schema_of(const Parameters& parameters) {
  const std::vector<const DeclaredProcess*> processes = processes_of(parameters);
  return Schema(parameters.kinds,
                std::vector<const Declaration*>(processes.begin(), processes.end()));
}

}  // namespace hollow
