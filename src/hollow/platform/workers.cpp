#include "hollow/platform/workers.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/partitioner.h>
#include <oneapi/tbb/task_arena.h>

#include <exception>
#include <future>
#include <mutex>
#include <optional>
#include <vector>

#include "hollow/platform/limits.hpp"

namespace hollow {

#ifndef HOLLOW_PLAIN_THREADS

struct Workers::Pool {
  explicit Pool(int threads) : arena(threads) {
    // oneTBB starts no more threads than there are cores unless it is told to.
    if (threads > tbb::info::default_concurrency())
      allowance.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }

  static int thread() { return tbb::this_task_arena::current_thread_index(); }

  void share(int count, const std::function<void(int)>& work) {
    arena.execute([&] { tbb::parallel_for(0, count, work, partitioner); });
  }

  std::optional<tbb::global_control> allowance;
  tbb::task_arena arena;
  tbb::affinity_partitioner partitioner;
};

#else

// ThreadSanitizer cannot see inside Debian's oneTBB, so its build deals the same loops out to
// plain threads, with neighbouring bands on different ones.
struct Workers::Pool {
  explicit Pool(int count) : threads(count) {}

  static int& thread() {
    thread_local int index = 0;
    return index;
  }

  void share(int count, const std::function<void(int)>& work) const {
    std::vector<std::future<void> > running;
    for (int index = 0; index < threads; ++index) {
      running.push_back(std::async(std::launch::async, [&, index] {
        thread() = index;
        for (int i = index; i < count; i += threads) work(i);
      }));
    }
    for (std::future<void>& one : running) one.get();
  }

  int threads;
};

#endif

Workers::Workers(int threads)
    : threads_(threads), pool_(threads > 1 ? std::make_unique<Pool>(threads) : nullptr) {}
Workers::Workers(Workers&& other) noexcept = default;
Workers& Workers::operator=(Workers&& other) noexcept = default;
Workers::~Workers() = default;

int Workers::cores() { return cores_allowed(); }

int Workers::thread() const { return pool_ ? Pool::thread() : 0; }

void Workers::share(int count, const std::function<void(int)>& work) const {
  // An exception stays on our side of oneTBB, which has another C++ runtime.
  std::exception_ptr failure;
  std::once_flag failed;
  pool_->share(count, [&](int index) {
    try {
      work(index);
    } catch (...) {
      std::call_once(failed, [&] { failure = std::current_exception(); });
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace hollow
