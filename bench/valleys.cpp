// Whole valleys, stepped from one state on one thread and on two.

#include <format>
#include <map>

#include "hollow/io/scenario_file.hpp"
#include "hollow/world/world.hpp"
#include "measures.hpp"

namespace hollow::bench {
namespace {

struct Valley {
  std::string name;
  /// Ticks before the timing starts, and ticks timed.
  int settling;
  int timed;
};

void time_valley(benchmark::State& state, const Valley& valley, int threads) {
  static std::map<std::string, std::pair<World, std::string>> settled;
  if (!settled.contains(valley.name)) {
    World world(load_scenario(valley.name));
    world.step(valley.settling);
    settled.try_emplace(valley.name, std::move(world), "");
  }
  auto& [start, digest] = settled.at(valley.name);
  World world(start.scenario(), start.state(), {.threads = threads});
  while (state.KeepRunning()) world.step(valley.timed);

  if (digest.empty()) digest = world.digest();
  require_same(world.digest() == digest, valley.name);
  const std::int64_t creature_ticks = world.state().creature_ticks - start.state().creature_ticks;
  state.counters["items"] = static_cast<double>(
      creature_ticks > 0 ? creature_ticks
                         : std::int64_t{valley.timed} * world.state().extent().cells());
}

}  // namespace

void add_valleys() {
  for (const Valley& valley : {Valley{"valley", 3600, 1800}, Valley{"meadow", 3600, 1024}}) {
    for (const int threads : {1, 2}) {
      const std::string name = std::format("{}, a {}-tick/{} thread{}", valley.name,
                                           valley.name == "meadow" ? "cell" : "creature", threads,
                                           threads > 1 ? "s" : "");
      benchmark::RegisterBenchmark(name.c_str(), time_valley, valley, threads)
          ->Iterations(1)
          ->UseRealTime();
    }
  }
}

}  // namespace hollow::bench
