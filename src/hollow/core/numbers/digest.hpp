#pragma once

#include <bit>
#include <cstddef>
#include <memory>
#include <span>
#include <string>

struct XXH3_state_s;

namespace hollow {

static_assert(std::endian::native == std::endian::little,
              "digests and snapshots are little-endian");

/// A running 128-bit XXH3 hash.
class Digest {
 public:
  Digest();

  void add(std::span<const std::byte> bytes);
  /// 32 hexadecimal digits.
  [[nodiscard]] std::string text() const;

 private:
  struct Free {
    void operator()(XXH3_state_s* state) const;
  };
  std::unique_ptr<XXH3_state_s, Free> state_;
};

}  // namespace hollow
