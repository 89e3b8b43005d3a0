#pragma once

#include <cstdint>
#include <optional>

#include "hollow/platform/file.hpp"
#include "hollow/platform/process.hpp"
#include "hollow/render/canvas.hpp"

namespace hollow {

enum class VideoFormat : std::uint8_t { gif, mp4 };

/// A video that ffmpeg encodes frame by frame. It replaces its path whole or not at all.
class VideoFile {
 public:
  /// Throws std::runtime_error, saying how to get it, if ffmpeg is missing.
  VideoFile(const Path& path, VideoFormat format, int frames_a_second);

  /// Every frame must have the size of the first.
  void add(const Canvas& frame);
  void commit();

 private:
  [[noreturn]] void fail() const;

  Path path_;
  Replacement file_;
  std::optional<Process> encoder_;
};

}  // namespace hollow
