#pragma once

// How much of the machine this process may use.

#include <limits>
#include <string>

namespace hollow {

/// What a container or a batch job is held to.
struct Quota {
  double bytes = std::numeric_limits<double>::infinity();
  double cores = std::numeric_limits<double>::infinity();
};

/// The tightest limits on the process's cgroups and their ancestors, in version 1 or 2. `root`
/// goes before each path that it reads.
Quota cgroup_quota(const std::string& root = "");

/// Bytes: the machine's, or fewer under a cgroup or `ulimit`.
double memory_allowed();

/// Those of the process's affinity mask, or fewer under a cgroup.
int cores_allowed();

}  // namespace hollow
