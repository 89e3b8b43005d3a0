#pragma once

// A recorded run: audited as it goes, with its census, checkpoints and results in a folder.
// Each function returns the run's summary, and throws AuditError if a book fails to close.

#include <functional>
#include <optional>
#include <span>

#include "hollow/io/scenario_file.hpp"
#include "hollow/lab/runs/run_folder.hpp"
#include "hollow/lab/runs/summary.hpp"

namespace hollow {

struct RunOptions {
  Compute compute;
  /// Called many times a second. Returning false saves a checkpoint and stops the run.
  std::function<bool(const World&)> watch = [](const World& /*world*/) { return true; };
  Notify notify = [](const std::string& /*message*/) {};
};

/// How much further to run. With neither, the run ends where it was first asked to.
struct Further {
  std::optional<double> years;
  std::optional<std::int64_t> ticks;
};

Json start_run(const Scenario& scenario, const Path& folder, const RunOptions& options);

/// Carries on in the run's own folder, from the furthest tick that it records.
Json resume_run(const Path& folder, const Further& further, const RunOptions& options);

/// The events that make changes to a running world. Throws InputError if one cannot be made, or
/// could not act.
std::vector<Event> events_for(const World& world, std::span<const Override> changes,
                              Future future = Future::open);

/// The same, for a caller that judges for itself what can act; and the scenario that would result.
std::vector<Event> set_events_for(const World& world, std::span<const Override> changes);
Scenario scenario_with(const World& world, std::span<const Event> events);

/// Makes changes to a running world, and sets where its run ends.
void branch(World& world, std::span<const Event> changes, const Further& further);

/// Records in a new folder a run that carries on from `world`.
Json start_run(World world, const Path& folder, const RunOptions& options);

}  // namespace hollow
