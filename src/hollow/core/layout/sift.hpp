#pragma once

#include <algorithm>
#include <array>
#include <span>

namespace hollow {

/// Calls `visit(index)` for each index from `begin` to `end` that passes `test`. Listing them first
/// spares a branch that could not be predicted.
template <class Test, class Visit>
void each_passing(int begin, int end, const Test& test, const Visit& visit) {
  constexpr int kAtOnce = 512;
  std::array<int, kAtOnce> passed;  // NOLINT(*-member-init): written before it is read
  while (begin < end) {
    std::size_t count = 0;
#pragma GCC unroll 4
    for (const int last = std::min(end, begin + kAtOnce); begin < last; ++begin) {
      passed[count] = begin;
      count += static_cast<std::size_t>(test(begin));
    }
    for (const int index : std::span(passed).first(count)) visit(index);
  }
}

}  // namespace hollow
