#pragma once

// What each command takes. main.cpp fills these from the command line, and each function returns
// the exit status.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hollow/lab/run.hpp"

namespace hollow::cli {

enum Status : std::uint8_t { kDone = 0, kFailed = 1, kBadInput = 2, kAuditFailed = 3 };

/// `run` and `resume`. Numbers stay as typed, so that the scenario's own checks speak for them.
struct RunCommand {
  std::string source = "valley";
  std::optional<std::string> seed;
  std::optional<std::string> years;
  std::optional<std::string> ticks;
  std::optional<std::string> fault;
  std::vector<std::string> changes;
  int threads = 0;
  std::string simd = "auto";
  std::optional<std::string> out;
  bool json = false;
};
Status run(const RunCommand& command);
Status resume(const RunCommand& command);

struct ScenarioCommand {
  std::optional<std::string> name;
  std::vector<std::string> changes;
  bool reference = false;
};
Status print_scenario(const ScenarioCommand& command);

/// Prints a message to standard error.
void tell(const std::string& message);

std::vector<Override> overrides_of(const std::vector<std::string>& changes);

}  // namespace hollow::cli
