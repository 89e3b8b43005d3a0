#pragma once

#include <cstddef>

namespace hollow {

inline constexpr std::size_t kCacheLine = 64;

/// A block that starts on a cache line. A large one asks for huge pages, which are far quicker to
/// touch for the first time and to reach at random.
void* allocate_block(std::size_t bytes);
void free_block(void* block);

template <class T>
struct CacheLineAllocator {
  using value_type = T;
  CacheLineAllocator() = default;
  template <class Other>
  explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}
  T* allocate(std::size_t count) { return static_cast<T*>(allocate_block(count * sizeof(T))); }
  void deallocate(T* memory, std::size_t /*count*/) { free_block(memory); }
  friend bool operator==(const CacheLineAllocator&, const CacheLineAllocator&) = default;
};

}  // namespace hollow
