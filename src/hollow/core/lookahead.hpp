#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "hollow/core/memory.hpp"

namespace hollow {

/// Brings some runs of memory into the cache, a little at each step of other work. A large valley's
/// grids are far quicker to fetch so, in order, than by the scattered reads that follow.
class Lookahead {
 public:
  Lookahead() = default;
  template <class... Values>
  explicit Lookahead(std::size_t steps, std::span<Values>... runs)
      : runs_{Run{reinterpret_cast<const std::byte*>(runs.data()),
                  share_of(runs.size_bytes(), steps)}...} {}

  // Out of line, g++ would drop the fetches as having no effect.
  [[gnu::always_inline]] void step() {
    for (Run& run : runs_) {
      for (std::size_t line = 0; line < run.share; line += kCacheLine)
        __builtin_prefetch(run.next + line);
      run.next += run.share;
    }
  }

 private:
  struct Run {
    const std::byte* next;
    std::size_t share;
  };

  /// With few steps, few of the lines will be read, and none is fetched.
  static std::size_t share_of(std::size_t bytes, std::size_t steps) {
    return bytes < 8 * kCacheLine * steps ? bytes / steps : 0;
  }

  std::array<Run, 5> runs_{};
};

}  // namespace hollow
