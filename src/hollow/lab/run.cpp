#include "hollow/lab/run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "hollow/io/life_tables.hpp"
#include "hollow/io/png_file.hpp"
#include "hollow/io/scenario_text.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/lab/run_logs.hpp"
#include "hollow/render/scene.hpp"

namespace hollow {
namespace {

/// About this much work is done between two looks at the clock and the watcher.
constexpr std::int64_t kCellTicksAtOnce = 1 << 23;

/// When to save a checkpoint. It waits 60 times as long as the last one took, and longer as the run
/// goes on, so that a night's run does not wear the disk.
class CheckpointTimer {
 public:
  explicit CheckpointTimer(const World& world)
      : every_(world.parameters().run.checkpoint_every),
        cost_(4e-7 * world.state().extent().cells()) {}

  [[nodiscard]] std::int64_t ticks_left(std::int64_t tick) const {
    const std::int64_t every = every_.value_or(0);
    return every > 0 ? every - tick % every : std::numeric_limits<std::int64_t>::max();
  }
  [[nodiscard]] bool due(std::int64_t tick, double now) const {
    if (every_) return ticks_left(tick) == *every_;
    return now - last_ >= std::max({1.0, 60 * cost_, std::min(last_ / 10, 300.0)});
  }
  void saved(double began, double now) {
    cost_ = now - began;
    last_ = now;
  }

 private:
  Count every_;
  double cost_;
  double last_ = 0;
};

class Recorder {
 public:
  Recorder(World& world, RunFolder& folder, const RunOptions& options, const Stopwatch& watch)
      : world_(world),
        folder_(folder),
        options_(options),
        watch_(watch),
        log_(folder, world, options.notify),
        timer_(world),
        effort_{.first_tick = world.tick(), .first_creature_ticks = world.state().creature_ticks} {}

  Json run() {
    const std::int64_t last = world_.parameters().last_tick();
    log_.add_creatures(world_);
    if (row_is_due()) audit(true);
    while (world_.tick() < last) {
      if (!options_.watch(world_)) return stop();
      world_.step(std::min(last - world_.tick(), ticks_at_once()));
      log_.add_creatures(world_);
      if (row_is_due() || faulty()) audit(row_is_due());
      if (const double now = watch_.seconds(); now - flushed_ > 0.25) {
        log_.flush();
        flushed_ = now;
      }
      if (world_.tick() < last && timer_.due(world_.tick(), watch_.seconds())) save();
    }
    options_.watch(world_);
    return finish();
  }

 private:
  /// A run with a fault is audited every tick, to show the very tick on which a book breaks.
  [[nodiscard]] bool faulty() const { return world_.parameters().world.fault != Fault::none; }
  [[nodiscard]] bool row_is_due() const { return log_.census_is_due(world_.tick()); }

  [[nodiscard]] std::int64_t ticks_at_once() const {
    const std::int64_t work = world_.state().extent().cells() + 16 * world_.state().creatures();
    return std::min({faulty() ? 1 : log_.ticks_left(world_.tick()),
                     timer_.ticks_left(world_.tick()), 1 + kCellTicksAtOnce / work});
  }

  Census audit(bool row) {
    const double began = watch_.seconds();
    Census census = world_.census();
    try {
      census.audit();
    } catch (const AuditError&) {
      log_.add_census(census, world_.parameters());
      log_.flush();
      throw;
    }
    if (row) log_.add_census(census, world_.parameters());
    effort_.census_seconds += watch_.seconds() - began;
    return census;
  }

  /// The tables reach the disk first, so that they are never behind a checkpoint.
  void save() {
    audit(false);
    const double began = watch_.seconds();
    log_.sync();
    folder_.checkpoint(world_);
    timer_.saved(began, watch_.seconds());
    effort_.saving_seconds += watch_.seconds() - began;
  }

  Json summary(const Census& census) {
    effort_.seconds = watch_.seconds();
    return summary_of(world_, census, effort_);
  }

  Json stop() {
    save();
    return summary(world_.census());
  }

  Json finish() {
    const Census census = audit(true);
    log_.sync();
    save_snapshot(folder_ / kFinalFile, world_);
    write_file(folder_ / kPhylogenyFile, phylogeny_table(world_));
    const Camera camera = Camera::fitting(world_.state().extent().region());
    write_png(folder_ / kPictureFile,
              render({world_.state(), world_.parameters()}, camera, world_.workers()));
    Json result = summary(census);
    write_file(folder_ / kSummaryFile, result.dump(2) + "\n");
    return result;
  }

  World& world_;
  RunFolder& folder_;
  const RunOptions& options_;
  const Stopwatch& watch_;
  RunLogs log_;
  CheckpointTimer timer_;
  Effort effort_;
  double flushed_ = 0;
};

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
        fmt::format("{} has been changed since the run was saved; put it back, or branch with "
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
  return Recorder(*world, run, options, watch).run();
}

Json resume_run(const Path& folder, const Further& further, const RunOptions& options) {
  const Stopwatch watch;
  RunFolder run(folder, RunFolder::Use::resume);
  std::optional<World> world = run.restore(options.compute, options.notify);
  if (!world) {
    if (std::filesystem::exists(run / kOriginFile)) {
      throw InputError(fmt::format(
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
  Recorder recorder(*world, run, options, watch);
  run.write_scenario(world->scenario());
  run.reopen(*world);
  return recorder.run();
}

void branch(World& world, std::span<const Override> changes, const Further& further) {
  const std::int64_t last = last_tick_of(world, further, world.parameters().last_tick());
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
  world.intervene(events);
  world.end_at(last);
}

Json start_run(World world, const Path& folder, const RunOptions& options) {
  const Stopwatch watch;
  RunFolder run(folder, RunFolder::Use::start);
  save_snapshot(run / kOriginFile, world);
  run.write_scenario(world.scenario());
  return Recorder(world, run, options, watch).run();
}

}  // namespace hollow
