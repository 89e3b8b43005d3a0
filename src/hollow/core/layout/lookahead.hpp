#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "hollow/core/layout/memory.hpp"

namespace hollow {

/// Brings a run of memory into the cache now. It reads each line, since most of a long burst of
/// prefetches has no effect.
template <class T>
void fetch_all(std::span<T> run) {
  const std::span bytes = std::as_bytes(run);
  for (std::size_t line = 0; line < bytes.size(); line += kCacheLine) {
    [[maybe_unused]] const std::byte read = *static_cast<const volatile std::byte*>(&bytes[line]);
  }
}

/// Brings some runs of memory into the cache, a little at each step of other work. A large valley's
/// grids are far quicker to fetch so, in order, than by the scattered reads that follow.
class Lookahead {
 public:
  Lookahead() = default;
  template <class... Values>
  explicit Lookahead(std::size_t steps, std::span<Values>... runs) : runs_{std::as_bytes(runs)...} {
    static_assert(sizeof...(runs) < kRuns, "an empty one ends them");
    const std::size_t lines = (runs.size_bytes() + ...) / kCacheLine;
    // With few steps, few of the lines will be read, and none is fetched.
    if (lines < kMostLines * steps) share_ = (lines / steps + 1) * kCacheLine;
  }

  // Out of line, g++ would drop the fetches as having no effect.
  [[gnu::always_inline]] void step() {
    std::span<const std::byte>& run = runs_[current_];
    const std::size_t bytes = std::min(share_, run.size());
    for (std::size_t line = 0; line < bytes; line += kCacheLine) __builtin_prefetch(&run[line]);
    run = run.subspan(bytes);
    current_ += static_cast<std::size_t>(bytes > 0 && run.empty());
  }

 private:
  static constexpr std::size_t kRuns = 6;
  static constexpr std::size_t kMostLines = 20;

  std::array<std::span<const std::byte>, kRuns> runs_;
  std::size_t current_ = 0;
  std::size_t share_ = 0;
};

}  // namespace hollow
