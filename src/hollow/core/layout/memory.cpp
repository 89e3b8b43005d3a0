#include "hollow/core/layout/memory.hpp"

#include <sys/mman.h>

#include <memory>
#include <new>

namespace hollow {

void* allocate_block(std::size_t bytes) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20U;
  void* const block = ::operator new(bytes, std::align_val_t{kCacheLine});
  // Only the whole huge pages within it. The kernel may ignore the advice.
  void* inner = block;
  if (std::align(kHugePage, kHugePage, inner, bytes) != nullptr)
    madvise(inner, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
  return block;
}

void free_block(void* block) { ::operator delete(block, std::align_val_t{kCacheLine}); }

}  // namespace hollow
