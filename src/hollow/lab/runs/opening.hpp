#pragma once

// Opening what a run saved, to read it. Nothing here writes.

#include "hollow/lab/runs/run_folder.hpp"

namespace hollow {

/// Opens a snapshot, or the newest whole one in a run's folder, and tells if the run went further.
World open_world(const Path& snapshot_or_folder, Compute compute, const Notify& notify);

/// A run's folder at the furthest tick that it records, replayed from a snapshot or the scenario.
World open_record(const Path& folder, Compute compute, const Notify& notify);

/// The world of a folder that has no whole snapshot, at tick 0. Throws InputError for a branch.
World found_again(const Path& folder, Compute compute, const Notify& notify);

}  // namespace hollow
