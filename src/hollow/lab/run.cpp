#include "hollow/lab/run.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>

#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/lab/runs/opening.hpp"
#include "hollow/lab/runs/recorder.hpp"

namespace hollow {
namespace {

/// Runs to the scenario's end, or until the watcher says to stop.
Json record(World& world, Recorder& recorder, const RunOptions& options) {
  const std::int64_t last = world.parameters().last_tick();
  while (world.tick() < last) {
    if (!options.watch(world)) return recorder.stop();
    recorder.advance(last - world.tick());
  }
  options.watch(world);
  return recorder.finish();
}

std::int64_t last_tick_of(const World& world, const Further& further) {
  if (!further.years && !further.ticks)
    return std::max(world.tick(), world.parameters().last_tick());
  const double more = further.years ? std::round(*further.years * world.parameters().climate.year)
                                    : static_cast<double>(further.ticks.value_or(0));
  const auto now = static_cast<double>(world.tick());
  std::int64_t last = 0;
  assign({"", &last, between(now, kLongestRun)}, "the last tick", now + more);
  return last;
}

/// Gives a restored world the length, and any events to come, that its folder's scenario now has.
/// Throws InputError if someone has changed anything else in it, which the run could not honour.
void follow_edits(const Path& path, const Further& further, World& world) {
  const Scenario& saved = world.scenario();
  Scenario written = parse_scenario_on(saved, read_file(path, kMostScenarioBytes), path);
  for (std::string* land : {&written.parameters.world.map, &written.parameters.world.elevation}) {
    if (!land->empty()) *land = Path(*land).lexically_relative(path.parent_path()).string();
  }
  written.provenance = saved.provenance;
  // A viewer saves an event in a checkpoint just before it does in the scenario.
  for (const Event& event : saved.events | std::views::drop(written.events.size())) {
    if (event.by == Author::hand && event.tick == world.tick()) written.events.push_back(event);
  }
  const std::string text = scenario_text(saved);
  if (scenario_text(written) == text) return;

  Scenario past = written;
  const RunParameters& run = written.parameters.run;
  past.parameters.run.years = saved.parameters.run.years;
  past.parameters.run.ticks = saved.parameters.run.ticks;
  while (past.events.size() > saved.events.size() &&
         past.events.back().when(past.parameters) > world.tick())
    past.events.pop_back();
  if (scenario_text(past) != text) {
    throw InputError(
        std::format("{} has been changed since the run was saved; put it back, or branch with "
                    "--set KEY=VALUE --out DIR",
                    path.string()));
  }
  if (!further.years && !further.ticks) {
    if (run.years != saved.parameters.run.years && run.ticks &&
        run.ticks == saved.parameters.run.ticks) {
      throw InputError(
          std::format("{}: the new run.years has no effect, since run.ticks gives the length; "
                      "change that, or take it out",
                      path.string()));
    }
    const std::int64_t last = written.parameters.last_tick();
    if (last < world.tick() && last != saved.parameters.last_tick()) {
      throw InputError(
          std::format("{} now ends at tick {}, but the run has reached {}; put it back",
                      path.string(), last, world.tick()));
    }
  }
  world = World(std::move(written), world.state(), world.compute());
}

}  // namespace

Json start_run(const Scenario& scenario, const Path& folder, const RunOptions& options) {
  const Stopwatch watch;
  scenario.check();
  RunFolder run(folder, RunFolder::Use::start);
  std::optional<World> world;
  try {
    // Written before the founding, so that a run killed at any moment can be resumed.
    run.write_scenario(scenario);
    world.emplace(scenario, options.compute);
  } catch (const InputError&) {
    run.abandon(scenario);
    throw;
  }
  Recorder recorder(*world, run, options.notify, watch);
  recorder.begin();
  return record(*world, recorder, options);
}

Json resume_run(const Path& folder, const Further& further, const RunOptions& options) {
  const Stopwatch watch;
  RunFolder run(folder, RunFolder::Use::resume);
  std::optional<World> world = run.restore(options.compute, options.notify);
  if (!world) {
    world = found_again(folder, options.compute, options.notify);
  } else if (std::filesystem::exists(run / kScenarioFile)) {
    follow_edits(run / kScenarioFile, further, *world);
  }
  Recorder recorder(*world, run, options.notify, watch);
  if (!recorder.begin(options.watch))
    throw std::runtime_error(
        "stopped while replaying what the folder already holds, so it is as it was");

  const std::int64_t last = last_tick_of(*world, further);
  if (last == world->tick() && last == world->parameters().last_tick() &&
      is_complete(folder, *world)) {
    options.notify("the run had already finished; give --years or --ticks to take it further");
    return summary_of(*world, world->census(),
                      {watch.seconds(), 0, 0, last, world->state().creature_ticks});
  }
  if (last != world->parameters().last_tick()) world->end_at(last);
  run.write_scenario(world->scenario());
  return record(*world, recorder, options);
}

std::vector<Event> set_events_for(const World& world, std::span<const Override> changes) {
  Parameters trial = world.parameters();
  std::vector<Event> events;
  for (const Override& change : changes) {
    at_place(change.origin, [&] {
      events.push_back({.type = EventType::set,
                        .tick = world.tick(),
                        .key = change.key,
                        .value = change.value_for(setting_of(trial, change.key))});
      events.back().rehearse(trial, world.state().extent());
    });
  }
  check(trial);
  return events;
}

Scenario scenario_with(const World& world, std::span<const Event> events) {
  Scenario scenario = world.scenario();
  scenario.events.append_range(events);
  return scenario;
}

std::vector<Event> events_for(const World& world, std::span<const Override> changes,
                              Future future) {
  std::vector<Event> events = set_events_for(world, changes);
  if (!events.empty()) refuse_idle(changes, scenario_with(world, events), future, &world.state());
  return events;
}

void branch(World& world, std::span<const Event> changes, const Further& further) {
  const std::int64_t last = last_tick_of(world, further);
  world.intervene(changes);
  world.end_at(last);
}

Json start_run(World world, const Path& folder, const RunOptions& options) {
  const Stopwatch watch;
  RunFolder run(folder, RunFolder::Use::start);
  save_snapshot(run / kOriginFile, world);
  run.write_scenario(world.scenario());
  Recorder recorder(world, run, options.notify, watch);
  recorder.begin();
  return record(world, recorder, options);
}

}  // namespace hollow
