#pragma once

// What each command takes. main.cpp fills these from the command line, and each function returns
// the exit status. Numbers stay as typed, so that one set of checks speaks for options and keys.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "hollow/lab/run.hpp"

namespace hollow::cli {

enum Status : std::uint8_t { kDone = 0, kFailed = 1, kBadInput = 2, kAuditFailed = 3 };

/// `run` and `resume`.
struct RunCommand {
  std::string source = "valley";
  Typed seed;
  Typed years;
  Typed ticks;
  Typed fault;
  std::vector<std::string> changes;
  int threads = 0;
  std::string simd = "auto";
  Typed out;
  bool json = false;
};
Status run(const RunCommand& command);
Status resume(const RunCommand& command);
/// --set, and the options that stand for keys of the scenario.
std::vector<Override> changes_of(const RunCommand& command);

struct ViewCommand {
  /// Its length, folder and JSON play no part.
  RunCommand valley;
  Typed port;
  bool no_open = false;
  bool paused = false;
};
Status view(const ViewCommand& command);

struct ScenarioCommand {
  Typed name;
  std::vector<std::string> changes;
  bool reference = false;
};
Status print_scenario(const ScenarioCommand& command);

struct PlantCommand {
  std::string mode = "budget";
  Typed light, water, crown, thirst, upkeep, mass, ticks, every, settle, share;
  Typed grammar, turn, segment_mass, generations;
  Typed species;
  std::string scenario = "valley";
  Typed shot;
  bool json = false;
};
Status plant(const PlantCommand& command);

struct EyesCommand {
  std::string mode = "fan";
  Typed map, from;
  std::vector<std::string> creatures;
  Typed at, id, face, sight, eye;
  Typed shot, scale;
  bool json = false;
};
Status eyes(const EyesCommand& command);

struct TrialCommand {
  std::string source;
  Typed against, without, share, ticks, replicates, threads;
  bool json = false;
};
Status trial(const TrialCommand& command);

struct SweepCommand {
  std::string file;
  std::string out;
  Typed jobs, only;
  bool check = false;
  bool json = false;
};
Status sweep(const SweepCommand& command);

struct RenderCommand {
  std::string source;
  std::string to;
  std::string layer = "valley";
  Typed scale, region;
  Typed first, last, frames, fps;
  bool json = false;
};
Status render_snapshot(const RenderCommand& command);

/// Prints a message to standard error.
void tell(const std::string& message);

/// Prints a command's result to standard output.
Status print_json(const Json& result);

}  // namespace hollow::cli
