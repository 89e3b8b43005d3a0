#include "hollow/platform/limits.hpp"

#include "support/program.hpp"

namespace hollow::test {
namespace {

using Cgroups = InFolder;

TEST_F(Cgroups, OfVersion2GiveTheTightestLimitsOnTheWayDownToTheProcess) {
  write("proc/self/cgroup", "0::/slurm/job_7/step_0\n");
  write("proc/self/mountinfo",
        "30 24 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw\n");
  write("sys/fs/cgroup/slurm/memory.max", "9000\n");
  write("sys/fs/cgroup/slurm/job_7/memory.max", "4000\n");
  write("sys/fs/cgroup/slurm/job_7/cpu.max", "250000 100000\n");
  write("sys/fs/cgroup/slurm/job_7/step_0/memory.max", "max\n");
  write("sys/fs/cgroup/slurm/job_7/step_0/cpu.max", "max 100000\n");
  write("sys/fs/cgroup/slurm/job_8/memory.max", "1\n");
  EXPECT_EQ(cgroup_quota(path("")).bytes, 4000);
  EXPECT_EQ(cgroup_quota(path("")).cores, 2.5);
}

TEST_F(Cgroups, OfVersion1AreFoundWhereAContainerMountsItsOwnPart) {
  write("proc/self/cgroup", "5:memory:/docker/a\n3:cpu,cpuacct:/docker/a/inner\n0::/\n");
  write("proc/self/mountinfo",
        "41 30 0:31 /docker/a /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n"
        "42 30 0:32 /docker/a /sys/fs/cgroup/cpu,cpuacct ro - cgroup cgroup rw,cpu,cpuacct\n");
  write("sys/fs/cgroup/memory/memory.limit_in_bytes", "5000\n");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  write("sys/fs/cgroup/cpu,cpuacct/inner/cpu.cfs_quota_us", "50000\n");
  write("sys/fs/cgroup/cpu,cpuacct/inner/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(cgroup_quota(path("")).bytes, 5000);
  EXPECT_EQ(cgroup_quota(path("")).cores, 0.5);
}

TEST_F(Cgroups, ThatAreAbsentSetNoLimit) { EXPECT_EQ(cgroup_quota(path("")).bytes, Quota().bytes); }

}  // namespace
}  // namespace hollow::test
