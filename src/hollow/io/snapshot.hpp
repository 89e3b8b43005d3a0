#pragma once

// A whole world and its scenario in one file. docs/snapshots.md describes the format.

#include <string>
#include <string_view>

#include "hollow/core/error.hpp"
#include "hollow/platform/file.hpp"
#include "hollow/world/world.hpp"

namespace hollow {

/// Writes the snapshot whole or not at all. Throws AuditError if a book does not close, and
/// InputError for any other world that could not be opened again.
void save_snapshot(const Path& path, const World& world);

/// Throws InputError if the file is cut, altered, impossible or from a newer release.
World load_snapshot(const Path& path, Compute compute = {}, const FileReader& read = read_file);

/// The same in memory.
std::string snapshot_of(const World& world);
World world_from(std::string_view snapshot, Compute compute = {});

}  // namespace hollow
