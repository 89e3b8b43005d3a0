#include "hollow/lab/runs/opening.hpp"

#include <algorithm>
#include <format>

#include "hollow/io/scenario_file.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/lab/runs/run_logs.hpp"

namespace hollow {
namespace {

std::optional<World> newest_to_read(const Path& folder, Compute compute, const Notify& notify) {
  return newest_whole(folder, compute, [&](const Path& /*path*/, const DamageError& error) {
    notify(std::format("{}; trying the one before", error.what()));
  });
}

}  // namespace

World found_again(const Path& folder, Compute compute, const Notify& notify) {
  check_holds_run(folder);
  if (std::filesystem::exists(folder / kOriginFile)) {
    throw InputError(std::format(
        "{} is a branch with no whole snapshot; `hollow run` on its {} starts from tick 0",
        folder.string(), kScenarioFile));
  }
  notify("the run has no whole snapshot, so it starts again from its scenario");
  return World(load_scenario((folder / kScenarioFile).string()), compute);
}

World open_world(const Path& snapshot_or_folder, Compute compute, const Notify& notify) {
  std::error_code unreadable;
  if (!std::filesystem::is_directory(snapshot_or_folder, unreadable))
    return load_snapshot(snapshot_or_folder, compute);
  const Path& folder = snapshot_or_folder;
  std::optional<World> world = newest_to_read(folder, compute, notify);
  if (!world) throw InputError(std::format("{} holds no whole snapshot", folder.string()));
  if (const std::int64_t counted = last_counted_tick(folder); counted > world->tick()) {
    notify(std::format(
        "the newest snapshot in {} is of tick {}, though its census goes on to {}; `hollow resume` "
        "with --ticks 0 saves that tick",
        folder.string(), world->tick(), counted));
  }
  return std::move(*world);
}

World open_record(const Path& folder, Compute compute, const Notify& notify) {
  std::optional<World> saved = newest_to_read(folder, compute, notify);
  if (saved && std::max(last_counted_tick(folder), last_saved_tick(folder)) <= saved->tick())
    return std::move(*saved);
  World world = saved ? World(saved->scenario(), saved->state(), compute)
                      : found_again(folder, compute, notify);
  try {
    RunLogs logs(folder, world, notify);
    if (logs.reached() > world.tick())
      notify(std::format("the run was cut off, so ticks {} to {} are replayed", world.tick(),
                         logs.reached()));
    logs.catch_up(world, [](const World& /*world*/) { return true; });
    world.census().audit();
    return world;
  } catch (const std::exception& error) {
    if (!saved) throw;
    notify(std::format("{}. It opens at its snapshot of tick {}", error.what(), saved->tick()));
    return std::move(*saved);
  }
}

}  // namespace hollow
