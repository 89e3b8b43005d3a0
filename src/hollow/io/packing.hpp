#pragma once

// A snapshot's wrapping: a label with the format's version, zstd frames, and a checksum.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hollow/core/error.hpp"
#include "hollow/platform/workers.hpp"

namespace hollow {

inline constexpr std::uint32_t kFormatVersion = 2;

/// The file is not as it was written.
class DamageError : public InputError {
 public:
  using InputError::InputError;
};

using Bytes = std::span<const std::byte>;

/// Levels of zstd.
enum class Squeeze : std::int8_t { hasty = -3, usual = 1 };

/// Compresses `parts`, end to end, and hands the file to `write` piece by piece.
void pack(std::span<const Bytes> parts, const Workers& workers,
          const std::function<void(std::string_view)>& write, Squeeze squeeze = Squeeze::usual);

/// Throws unless `start`, the first bytes of a file, are the label of a snapshot that this release
/// reads.
void check_label(std::string_view start);
inline constexpr std::size_t kLabelBytes = 20;

class Unpacker {
 public:
  /// Checks the label and the checksum of a whole file, which must outlive this object. With 0
  /// threads, it takes as many as it can use.
  explicit Unpacker(std::string_view file, int threads = 1);

  [[nodiscard]] std::uint32_t format() const { return format_; }

  /// Fills `into` with what comes next.
  void read(std::span<std::byte> into);
  /// Throws unless exactly `bytes` are left. Ask before making room for them.
  void expect(std::uint64_t bytes) const;

 private:
  struct Frame {
    std::string_view packed;
    /// Where its content starts within the whole.
    std::uint64_t begin;
    std::size_t size;

    void unpack(std::byte* into) const;
  };

  std::uint32_t format_ = 0;
  std::vector<Frame> frames_;
  std::uint64_t size_ = 0;
  std::uint64_t taken_ = 0;
  std::size_t next_frame_ = 0;
  /// The frame before the next one, if only a part of it has been read.
  std::vector<std::byte> opened_;
  Workers workers_;
};

}  // namespace hollow
