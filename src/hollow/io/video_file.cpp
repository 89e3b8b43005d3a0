#include "hollow/io/video_file.hpp"

#include <format>
#include <system_error>

#include "hollow/core/error.hpp"

namespace hollow {

VideoFile::VideoFile(const Path& path, VideoFormat format, int frames_a_second)
    : path_(path), file_(path) {
  std::vector<std::string> words = {
      "ffmpeg",     "-v",    "error", "-y",         "-f",
      "image2pipe", "-c:v",  "ppm",   "-framerate", std::to_string(frames_a_second),
      "-i",         "pipe:0"};
  if (format == VideoFormat::gif) {
    if (frames_a_second > 50)
      throw InputError(
          "browsers slow a GIF of over 50 frames a second to 10; use fewer, or an .mp4");
    // A palette for each frame follows the seasons, and lets ffmpeg forget a frame once it is done.
    words.insert(
        words.end(),
        {"-vf", "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none",
         "-f", "gif"});
  } else {
    // Players need even sides and this pixel format, and guess at colours that carry no tag.
    words.insert(words.end(),
                 {"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv",
                  "-pix_fmt", "yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709",
                  "-color_trc", "iec61966-2-1", "-color_range", "tv", "-preset", "veryfast",
                  "-movflags", "+faststart", "-f", "mp4"});
  }
  // The prefix keeps a name from being read as an option or an address.
  words.push_back("file:" + file_.partial().string());
  try {
    encoder_.emplace(words);
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::no_such_file_or_directory) throw;
    throw std::runtime_error(
        "a video needs ffmpeg, which is not on the PATH; on Debian, `apt install ffmpeg`");
  }
}

void VideoFile::add(const Canvas& frame) {
  const std::string_view pixels(reinterpret_cast<const char*>(&frame.at(0, 0)),
                                sizeof(Pixel) * frame.width() * frame.height());
  if (!encoder_ || !encoder_->write(std::format("P6 {} {} 255\n", frame.width(), frame.height())) ||
      !encoder_->write(pixels))
    fail();
}

void VideoFile::commit() {
  if (!encoder_ || !encoder_->wait()) fail();
  file_.commit();
}

void VideoFile::fail() const {
  throw std::runtime_error(std::format("ffmpeg could not write {}", path_.string()));
}

}  // namespace hollow
