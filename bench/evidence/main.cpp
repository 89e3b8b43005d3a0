
#include <algorithm>
#include <cstdio>
#include <print>
#include <utility>

#include "evidence.hpp"
#include "hollow/io/scenario_file.hpp"

namespace hollow::evidence {

World founded(const std::string& scenario, const std::vector<std::string>& changes) {
  std::vector<Override> overrides(changes.size());
  std::ranges::transform(changes, overrides.begin(), Override::parse);
  return World(load_scenario(scenario, overrides), {.threads = 1});
}

bool report(const std::string& what, const std::string& target, const std::string& measured,
            bool met) {
  std::println("| {} | {} | {} | {} |", what, target, measured, met ? "yes" : "**no**");
  static_cast<void>(std::fflush(stdout));
  return met;
}

}  // namespace hollow::evidence

// NOLINTNEXTLINE(bugprone-exception-escape): a failed audit must stop the program
int main(int count, char** values) {
  const std::string only = count > 1 ? values[1] : "";
  bool met = true;
  for (const auto& [name, measure] : {std::pair("theory", hollow::evidence::measure_theory),
                                      std::pair("intervals", hollow::evidence::measure_intervals),
                                      std::pair("evolution", hollow::evidence::measure_evolution),
                                      std::pair("origins", hollow::evidence::measure_origins)}) {
    if (only.empty() || only == name) met = measure() && met;
  }
  return met ? 0 : 1;
}
