#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

namespace hollow {

/// Sorts by a key that is not negative. On ids, it is several times as fast as comparing them.
template <class T, class KeyOf>
void radix_sort(std::vector<T>& items, std::vector<T>& spare, const KeyOf& key_of) {
  constexpr int kMostBits = 11;
  if (items.size() < 64) {
    std::ranges::sort(items, {}, key_of);
    return;
  }
  // std::minmax would branch on every pair.
  std::int64_t least = key_of(items.front());
  std::int64_t most = least;
  for (const T& item : items) {
    least = std::min<std::int64_t>(least, key_of(item));
    most = std::max<std::int64_t>(most, key_of(item));
  }
  const int width = std::bit_width(static_cast<std::uint64_t>(most - least));
  const int passes = std::max(1, (width + kMostBits - 1) / kMostBits);
  const int bits = (width + passes - 1) / passes;
  spare.resize(items.size());
  for (int shift = 0; shift < width; shift += bits) {
    const auto digit = [&](const T& item) {
      return ((key_of(item) - least) >> shift) & ((1 << bits) - 1);
    };
    std::array<std::uint32_t, 1 << kMostBits> starts{};
    for (const T& item : items) ++starts[digit(item)];
    std::exclusive_scan(starts.begin(), starts.begin() + (1 << bits), starts.begin(), 0U);
    for (const T& item : items) spare[starts[digit(item)]++] = item;
    items.swap(spare);
  }
}

}  // namespace hollow
