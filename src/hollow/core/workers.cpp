#include "hollow/core/workers.hpp"

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/partitioner.h>
#include <oneapi/tbb/task_arena.h>

#include <optional>

namespace hollow {

struct Workers::Pool {
  explicit Pool(int threads) : arena(threads) {
    // oneTBB starts no more threads than there are cores unless it is told to.
    if (threads > cores()) allowance.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }

  std::optional<tbb::global_control> allowance;
  tbb::task_arena arena;
  tbb::affinity_partitioner partitioner;
};

Workers::Workers(int threads)
    : threads_(threads), pool_(threads > 1 ? std::make_unique<Pool>(threads) : nullptr) {}
Workers::Workers(Workers&& other) noexcept = default;
Workers& Workers::operator=(Workers&& other) noexcept = default;
Workers::~Workers() = default;

int Workers::cores() { return tbb::info::default_concurrency(); }

int Workers::thread() const { return pool_ ? tbb::this_task_arena::current_thread_index() : 0; }

void Workers::share(int count, const std::function<void(int)>& work) const {
  pool_->arena.execute([&] { tbb::parallel_for(0, count, work, pool_->partitioner); });
}

}  // namespace hollow
