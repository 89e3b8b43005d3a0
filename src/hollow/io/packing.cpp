#include "hollow/io/packing.hpp"

#include <fmt/core.h>
#include <zstd.h>

#include <algorithm>
#include <cstring>
#include <new>

#include "hollow/core/digest.hpp"

namespace hollow {
namespace {

using namespace std::string_view_literals;

// The label and the checksum are zstd's skippable frames, so `zstd -d` opens a snapshot.
constexpr std::string_view kLabel = "\x50\x2A\x4D\x18\x0C\0\0\0HOLLOW\r\n"sv;
constexpr std::string_view kChecksumFrame = "\x51\x2A\x4D\x18\x20\0\0\0"sv;
constexpr std::size_t kTailBytes = kChecksumFrame.size() + 32;
constexpr std::size_t kFrameBytes = std::size_t{1} << 20U;
constexpr int kLevel = 1;
static_assert(kLabelBytes == kLabel.size() + sizeof kFormatVersion);

std::string compressed(std::span<const Bytes> pieces) {
  std::vector<std::byte> joined;
  for (const Bytes piece : pieces) joined.insert(joined.end(), piece.begin(), piece.end());
  std::string frame(ZSTD_compressBound(joined.size()), '\0');
  const std::size_t size =
      ZSTD_compress(frame.data(), frame.size(), joined.data(), joined.size(), kLevel);
  if (ZSTD_isError(size) != 0)
    throw std::runtime_error(fmt::format("zstd: {}", ZSTD_getErrorName(size)));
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
          const std::function<void(std::string_view)>& write) {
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
                 [&](int frame) { packed[frame] = compressed(frames[first + frame]); });
    for (const std::string& frame : packed) put(frame);
  }
  write(std::string(kChecksumFrame) + checksum.text());
}

void check_label(std::string_view start) {
  if (!kLabel.starts_with(start.substr(0, kLabel.size())))
    throw DamageError("this is not a snapshot: it lacks the label");
  if (start.size() < kLabelBytes) throw DamageError("the snapshot is cut short");
}

Unpacker::Unpacker(std::string_view file) : file_(file), context_(ZSTD_createDCtx()) {
  if (!context_) throw std::bad_alloc();
  check_label(file);
  if (file.size() < kLabelBytes + kTailBytes ||
      !file.substr(file.size() - kTailBytes).starts_with(kChecksumFrame)) {
    throw DamageError("the snapshot is cut short: it does not end in a checksum");
  }
  std::uint32_t version = 0;
  std::memcpy(&version, &file[kLabel.size()], sizeof version);
  const std::string_view covered = file.substr(0, file.size() - kTailBytes);
  Digest checksum;
  checksum.add(std::as_bytes(std::span(covered)));
  if (!file.ends_with(checksum.text())) {
    throw DamageError(
        fmt::format("the snapshot is damaged: its checksum does not match{}",
                    version > kFormatVersion ? ", and it claims a newer format" : ""));
  }
  if (version == 0 || version > kFormatVersion) {
    throw InputError(fmt::format(
        "the snapshot has format {}, but this release reads up to {}; use a newer release", version,
        kFormatVersion));
  }
  rest_ = covered.substr(kLabelBytes);
}

std::size_t Unpacker::read_some(std::span<std::byte> into) {
  ZSTD_outBuffer out{into.data(), into.size(), 0};
  while (out.pos < out.size) {
    ZSTD_inBuffer in{rest_.data(), rest_.size(), 0};
    const std::size_t before = out.pos;
    const std::size_t status = ZSTD_decompressStream(context_.get(), &out, &in);
    if (ZSTD_isError(status) != 0)
      throw InputError(fmt::format("it cannot be unpacked: {}", ZSTD_getErrorName(status)));
    rest_.remove_prefix(in.pos);
    if (in.pos == 0 && out.pos == before) break;
  }
  taken_ += out.pos;
  return out.pos;
}

void Unpacker::read(std::span<std::byte> into) {
  if (read_some(into) < into.size()) throw InputError("it holds less than its header says");
}

void Unpacker::expect(std::uint64_t bytes) const {
  Unpacker scout(file_);
  std::vector<std::byte> block(std::min<std::uint64_t>(kFrameBytes, taken_ + bytes + 1));
  while (scout.taken_ <= taken_ + bytes && scout.read_some(block) > 0) {
  }
  if (scout.taken_ != taken_ + bytes) {
    throw InputError(fmt::format("it holds {} than its header says",
                                 scout.taken_ < taken_ + bytes ? "less" : "more"));
  }
}

void Unpacker::Free::operator()(ZSTD_DCtx_s* context) const { ZSTD_freeDCtx(context); }

}  // namespace hollow
