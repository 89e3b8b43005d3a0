#pragma once

// A snapshot's wrapping: a label with the format's version, zstd frames, and a checksum.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hollow/core/error.hpp"
#include "hollow/core/workers.hpp"

struct ZSTD_DCtx_s;

namespace hollow {

inline constexpr std::uint32_t kFormatVersion = 1;

/// The file is not as it was written.
class DamageError : public InputError {
 public:
  using InputError::InputError;
};

using Bytes = std::span<const std::byte>;

/// Compresses `parts`, end to end, and hands the file to `write` piece by piece.
void pack(std::span<const Bytes> parts, const Workers& workers,
          const std::function<void(std::string_view)>& write);

/// Throws unless `start`, the first bytes of a file, are the label of a snapshot that this release
/// reads.
void check_label(std::string_view start);
inline constexpr std::size_t kLabelBytes = 20;

class Unpacker {
 public:
  /// Checks the label and the checksum of a whole file, which must outlive this object.
  explicit Unpacker(std::string_view file);

  /// Fills `into` with what comes next.
  void read(std::span<std::byte> into);
  /// Throws unless exactly `bytes` are left. Ask before making room for them.
  void expect(std::uint64_t bytes) const;

 private:
  struct Free {
    void operator()(ZSTD_DCtx_s* context) const;
  };

  /// Returns how much of `into` it could fill.
  std::size_t read_some(std::span<std::byte> into);

  std::string_view file_;
  std::string_view rest_;
  std::uint64_t taken_ = 0;
  std::unique_ptr<ZSTD_DCtx_s, Free> context_;
};

}  // namespace hollow
