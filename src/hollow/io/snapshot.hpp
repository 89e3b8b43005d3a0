#pragma once

// A whole world and its scenario in one file. docs/snapshots.md describes the format.

#include <string>
#include <string_view>

#include "hollow/core/error.hpp"
#include "hollow/io/file.hpp"
#include "hollow/world/world.hpp"

namespace hollow {

/// Writes the snapshot whole or not at all.
void save_snapshot(const Path& path, const World& world);

/// Throws InputError if the file is cut, altered, impossible or from a newer release.
World load_snapshot(const Path& path, Compute compute = {});

/// The same for the content of a snapshot's frames, once they have been checked and unpacked.
class Unpacker;
World read_world(Unpacker& content, Compute compute);

}  // namespace hollow
