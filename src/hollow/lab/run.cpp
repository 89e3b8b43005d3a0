#include "hollow/lab/run.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "hollow/io/scenario_text.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/lab/recorder.hpp"

namespace hollow {
namespace {

/// Runs to the scenario's end, or until the watcher says to stop.
Json record(World& world, Recorder& recorder, const RunOptions& options) {
  const std::int64_t last = world.parameters().last_tick();
  recorder.begin();
  while (world.tick() < last) {
    if (!options.watch(world)) return recorder.stop();
    recorder.advance(last - world.tick());
  }
  options.watch(world);
  return recorder.finish();
}

std::int64_t last_tick_of(const World& world, const Further& further, std::int64_t otherwise) {
  if (!further.years && !further.ticks) return std::max(world.tick(), otherwise);
  const double more = further.years ? std::round(*further.years * world.parameters().climate.year)
                                    : static_cast<double>(further.ticks.value_or(0));
  const auto now = static_cast<double>(world.tick());
  std::int64_t last = 0;
  assign({"", &last, between(now, kLongestRun)}, "the last tick", now + more);
  return last;
}

/// Where the folder's scenario says that the run ends. Throws InputError if someone has changed
/// anything else in it, since the run could not honour that and would overwrite it.
std::int64_t last_tick_in(const RunFolder& folder, const World& world) {
  const Path path = folder / kScenarioFile;
  if (!std::filesystem::exists(path)) return world.parameters().last_tick();
  Scenario written = portable(load_scenario(path.string()));
  const std::int64_t last = written.parameters.last_tick();
  written.parameters.run.years = world.parameters().run.years;
  written.parameters.run.ticks = world.parameters().run.ticks;
  if (scenario_text(written) != scenario_text(portable(world.scenario()))) {
    throw InputError(
        std::format("{} has been changed since the run was saved; put it back, or branch with "
                    "--set KEY=VALUE --out DIR",
                    path.string()));
  }
  return last;
}

}  // namespace

Json start_run(const Scenario& scenario, const Path& folder, const RunOptions& options) {
  const Stopwatch watch;
  scenario.check();
  RunFolder run(folder, RunFolder::Use::start);
  // Written before the founding, so that a run killed at any moment can be resumed.
  run.write_scenario(scenario);
  std::optional<World> world;
  try {
    world.emplace(scenario, options.compute);
  } catch (const InputError&) {
    run.abandon(scenario);
    throw;
  }
  Recorder recorder(*world, run, options.notify, watch);
  return record(*world, recorder, options);
}

Json resume_run(const Path& folder, const Further& further, const RunOptions& options) {
  const Stopwatch watch;
  RunFolder run(folder, RunFolder::Use::resume);
  std::optional<World> world = run.restore(options.compute, options.notify);
  if (!world) {
    if (std::filesystem::exists(run / kOriginFile)) {
      throw InputError(std::format(
          "{} is a branch with no whole snapshot; `hollow run` on its {} repeats its history",
          folder.string(), kScenarioFile));
    }
    options.notify("the run has no whole snapshot, so it starts again from its scenario");
    world.emplace(load_scenario((run / kScenarioFile).string()), options.compute);
  }
  const std::int64_t last = last_tick_of(*world, further, last_tick_in(run, *world));
  if (last == world->tick() && std::filesystem::exists(run / kSummaryFile) &&
      last == world->parameters().last_tick()) {
    options.notify("the run had already finished; give --years or --ticks to take it further");
    return summary_of(*world, world->census(),
                      {watch.seconds(), 0, 0, last, world->state().creature_ticks});
  }
  if (last != world->parameters().last_tick()) world->end_at(last);
  Recorder recorder(*world, run, options.notify, watch);
  run.write_scenario(world->scenario());
  run.reopen(*world);
  return record(*world, recorder, options);
}

std::vector<Event> events_for(const World& world, std::span<const Override> changes) {
  Parameters trial = world.parameters();
  std::vector<Event> events;
  for (const Override& change : changes) {
    at_place(change.origin, [&] {
      events.push_back({.type = EventType::set,
                        .key = change.key,
                        .value = change.value_for(setting_of(trial, change.key))});
      events.back().rehearse(trial, world.state().extent());
    });
  }
  check(trial);
  return events;
}

void branch(World& world, std::span<const Override> changes, const Further& further) {
  const std::int64_t last = last_tick_of(world, further, world.parameters().last_tick());
  world.intervene(events_for(world, changes));
  world.end_at(last);
}

Json start_run(World world, const Path& folder, const RunOptions& options) {
  const Stopwatch watch;
  RunFolder run(folder, RunFolder::Use::start);
  save_snapshot(run / kOriginFile, world);
  run.write_scenario(world.scenario());
  Recorder recorder(world, run, options.notify, watch);
  return record(world, recorder, options);
}

}  // namespace hollow
