#include "hollow/platform/limits.hpp"

#include <sys/resource.h>
#include <tbb/info.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <ranges>
#include <vector>

namespace hollow {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> parts_of(std::string_view text, char separator) {
  return std::views::split(text, separator) | std::ranges::to<std::vector<std::string>>();
}

/// Infinite for "max", for -1 and for a file that is not there.
double limit_in(const fs::path& file) {
  double limit = 0;
  return std::ifstream(file) >> limit && limit > 0 ? limit
                                                   : std::numeric_limits<double>::infinity();
}

void tighten(Quota& quota, const fs::path& group) {
  for (const char* name : {"memory.max", "memory.high", "memory.limit_in_bytes"})
    quota.bytes = std::min(quota.bytes, limit_in(group / name));
  double time = 0;
  double period = 0;
  if (std::ifstream(group / "cpu.max") >> time >> period ||
      (std::ifstream(group / "cpu.cfs_quota_us") >> time &&
       std::ifstream(group / "cpu.cfs_period_us") >> period)) {
    if (time > 0 && period > 0) quota.cores = std::min(quota.cores, time / period);
  }
}

/// A hierarchy of cgroups, of which the part under `top` can be seen at `place`.
struct Mount {
  fs::path top;
  fs::path place;
  /// Version 2 has one, with no name.
  std::vector<std::string> controllers;
};

// proc_pid_mountinfo(5) gives the fields.
std::vector<Mount> cgroup_mounts(const std::string& root) {
  std::vector<Mount> mounts;
  std::ifstream lines(root + "/proc/self/mountinfo");
  for (std::string line; std::getline(lines, line);) {
    const std::vector<std::string> fields = parts_of(line, ' ');
    const auto dash = std::ranges::find(fields, "-");
    if (fields.end() - dash < 4 || dash - fields.begin() < 5 || !dash[1].starts_with("cgroup"))
      continue;
    mounts.push_back({fields[3], root + fields[4],
                      dash[1] == "cgroup2" ? std::vector{std::string()} : parts_of(dash[3], ',')});
  }
  return mounts;
}

}  // namespace

Quota cgroup_quota(const std::string& root) {
  Quota quota;
  const std::vector<Mount> mounts = cgroup_mounts(root);
  std::ifstream lines(root + "/proc/self/cgroup");
  for (std::string id, controllers, own; std::getline(lines, id, ':') &&
                                         std::getline(lines, controllers, ':') &&
                                         std::getline(lines, own);) {
    for (const Mount& mount : mounts) {
      const fs::path below = fs::path(own).lexically_relative(mount.top);
      if (!std::ranges::contains(mount.controllers, controllers.substr(0, controllers.find(','))) ||
          below.empty() || *below.begin() == "..") {
        continue;
      }
      fs::path group = mount.place;
      tighten(quota, group);
      for (const fs::path& name : below) tighten(quota, group /= name);
    }
  }
  return quota;
}

double memory_allowed() {
  static const double kBytes = [] {
    double bytes =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
      if (rlimit limit{}; getrlimit(resource, &limit) == 0)
        bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
    }
    return std::min(bytes, cgroup_quota().bytes);
  }();
  return kBytes;
}

int cores_allowed() {
  // Rounded down, since threads that meet every tick crawl once one of them is throttled.
  static const double kQuota = std::max(1.0, std::floor(cgroup_quota().cores));
  return static_cast<int>(std::min<double>(tbb::info::default_concurrency(), kQuota));
}

}  // namespace hollow
