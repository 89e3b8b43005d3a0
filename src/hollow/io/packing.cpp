#include "hollow/io/packing.hpp"

#include <zstd.h>

#include <algorithm>
#include <cstring>
#include <format>
#include <memory>
#include <new>

#include "hollow/core/numbers/digest.hpp"

namespace hollow {
namespace {

using namespace std::string_view_literals;

// The label and the checksum are zstd's skippable frames, so `zstd -d` opens a snapshot.
constexpr std::string_view kLabel = "\x50\x2A\x4D\x18\x0C\0\0\0HOLLOW\r\n"sv;
constexpr std::string_view kChecksumFrame = "\x51\x2A\x4D\x18\x20\0\0\0"sv;
constexpr std::size_t kTailBytes = kChecksumFrame.size() + 32;
constexpr std::size_t kFrameBytes = std::size_t{1} << 20U;
static_assert(kLabelBytes == kLabel.size() + sizeof kFormatVersion);

std::string compressed(std::span<const Bytes> pieces, Squeeze squeeze) {
  std::vector<std::byte> copy;
  for (const Bytes piece : pieces.first(pieces.size() > 1 ? pieces.size() : 0))
    copy.append_range(piece);
  const Bytes whole = pieces.size() > 1 ? copy : pieces.front();
  std::string frame(ZSTD_compressBound(whole.size()), '\0');
  // Making a context costs as much as packing a small frame.
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> kContext(
      ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (!kContext) throw std::bad_alloc();
  const std::size_t size = ZSTD_compressCCtx(kContext.get(), frame.data(), frame.size(),
                                             whole.data(), whole.size(), static_cast<int>(squeeze));
  if (ZSTD_isError(size) != 0)
    throw std::runtime_error(std::format("zstd: {}", ZSTD_getErrorName(size)));
  frame.resize(size);
  return frame;
}

/// The parts cut and joined into frames of kFrameBytes.
std::vector<std::vector<Bytes>> frames_of(std::span<const Bytes> parts) {
  std::vector<std::vector<Bytes>> frames;
  std::size_t room = 0;
  for (Bytes part : parts) {
    while (!part.empty()) {
      if (room == 0) {
        frames.emplace_back();
        room = kFrameBytes;
      }
      const std::size_t taken = std::min(room, part.size());
      frames.back().push_back(part.first(taken));
      part = part.subspan(taken);
      room -= taken;
    }
  }
  return frames;
}

}  // namespace

void pack(std::span<const Bytes> parts, const Workers& workers,
          const std::function<void(std::string_view)>& write, Squeeze squeeze) {
  Digest checksum;
  const auto put = [&](std::string_view bytes) {
    checksum.add(std::as_bytes(std::span(bytes)));
    write(bytes);
  };
  put(std::string(kLabel).append(reinterpret_cast<const char*>(&kFormatVersion),
                                 sizeof kFormatVersion));

  const std::vector<std::vector<Bytes>> frames = frames_of(parts);
  const std::size_t at_once = 8 * static_cast<std::size_t>(workers.threads());
  for (std::size_t first = 0; first < frames.size(); first += at_once) {
    std::vector<std::string> packed(std::min(at_once, frames.size() - first));
    workers.each(static_cast<int>(packed.size()),
                 [&](int frame) { packed[frame] = compressed(frames[first + frame], squeeze); });
    for (const std::string& frame : packed) put(frame);
  }
  write(std::string(kChecksumFrame) + checksum.text());
}

void check_label(std::string_view start) {
  if (!kLabel.starts_with(start.substr(0, kLabel.size())))
    throw DamageError("this is not a snapshot: it lacks the label");
  if (start.size() < kLabelBytes) throw DamageError("the snapshot is cut short");
}

Unpacker::Unpacker(std::string_view file, int threads) {
  check_label(file);
  if (file.size() < kLabelBytes + kTailBytes ||
      !file.substr(file.size() - kTailBytes).starts_with(kChecksumFrame)) {
    throw DamageError("the snapshot is cut short: it does not end in a checksum");
  }
  std::memcpy(&format_, &file[kLabel.size()], sizeof format_);
  const std::string_view covered = file.substr(0, file.size() - kTailBytes);
  Digest checksum;
  checksum.add(std::as_bytes(std::span(covered)));
  if (!file.ends_with(checksum.text())) {
    throw DamageError(
        std::format("the snapshot is damaged: its checksum does not match{}",
                    format_ > kFormatVersion ? ", and it claims a newer format" : ""));
  }
  if (format_ == 0 || format_ > kFormatVersion) {
    throw InputError(std::format(
        "the snapshot has format {}, but this release reads up to {}; use a newer release", format_,
        kFormatVersion));
  }
  for (std::string_view rest = covered.substr(kLabelBytes); !rest.empty();) {
    const std::size_t packed = ZSTD_findFrameCompressedSize(rest.data(), rest.size());
    const auto size = ZSTD_getFrameContentSize(rest.data(), rest.size());
    // The codes for an error and for an unstated size are both far above the limit.
    if (ZSTD_isError(packed) != 0 || size > kFrameBytes || size == 0)
      throw InputError("the snapshot cannot be unpacked: one of its frames is malformed");
    frames_.push_back({rest.substr(0, packed), size_, size});
    size_ += size;
    rest.remove_prefix(packed);
  }
  const auto useful =
      static_cast<int>(std::min<std::size_t>(frames_.size() / 16, Workers::cores()));
  workers_ = Workers(std::max(1, threads > 0 ? std::min(threads, useful) : useful));
}

void Unpacker::Frame::unpack(std::byte* into) const {
  const std::size_t status = ZSTD_decompress(into, size, packed.data(), packed.size());
  if (ZSTD_isError(status) != 0)
    throw InputError(std::format("it cannot be unpacked: {}", ZSTD_getErrorName(status)));
}

void Unpacker::read(std::span<std::byte> into) {
  if (into.size() > size_ - taken_) throw InputError("it holds less than its header says");
  const std::uint64_t begin = taken_;
  const std::uint64_t end = begin + into.size();
  const auto read_opened = [&] {
    const Frame& frame = frames_[next_frame_ - 1];
    const std::uint64_t count = std::min(frame.begin + frame.size, end) - taken_;
    std::copy_n(opened_.data() + (taken_ - frame.begin), count, into.data() + (taken_ - begin));
    taken_ += count;
  };
  if (!opened_.empty()) read_opened();
  if (taken_ == end) return;

  opened_.clear();
  const std::size_t first = next_frame_;
  while (taken_ < end && taken_ + frames_[next_frame_].size <= end)
    taken_ += frames_[next_frame_++].size;
  workers_.each(static_cast<int>(next_frame_ - first), [&](int place) {
    const Frame& frame = frames_[first + place];
    frame.unpack(into.data() + (frame.begin - begin));
  });
  if (taken_ == end) return;

  opened_.resize(frames_[next_frame_].size);
  frames_[next_frame_++].unpack(opened_.data());
  read_opened();
}

void Unpacker::expect(std::uint64_t bytes) const {
  if (size_ - taken_ != bytes) {
    throw InputError(
        std::format("it holds {} than its header says", size_ - taken_ < bytes ? "less" : "more"));
  }
}

}  // namespace hollow
