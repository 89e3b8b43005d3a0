#include "support/program.hpp"

namespace hollow::test {
namespace {

class Video : public InFolder {
 protected:
  Video() : run_(hollow("run paddock --ticks 120 --out run")) {}

  /// Decodes it, and gives a checksum for each frame.
  std::vector<std::string> frames_of(const std::string& file) {
    const Ending decoded =
        shell("ffmpeg -v error -i " + file +
              " -fps_mode passthrough -f framemd5 - | grep -v '^#' | cut -d, -f6");
    EXPECT_EQ(decoded.err, "");
    return split(decoded.out, '\n');
  }

  Json run_;
};

TEST_F(Video, SaysWhatItsColoursAreAndIsNoFasterThanBrowsersPlay) {
  hollow("render run --frames 2 --scale 0.25 --to a.mp4");
  EXPECT_EQ(shell("ffprobe -v error -show_entries stream=color_space,color_primaries,color_range "
                  "-of csv=p=0 a.mp4")
                .out,
            "tv,bt709,bt709\n");
  EXPECT_THAT(refusal("render run --fps 60 --to a.gif"), HasSubstr("over 50 frames a second"));
}

TEST_F(Video, HasTheFramesAskedForAndEndsWhereTheRunDid) {
  for (const std::string file : {"a.mp4", "a.gif"}) {
    EXPECT_EQ(hollow("render run --frames 7 --scale 0.22 --to " + file)["digest"], run_["digest"]);
    std::vector<std::string> frames = frames_of(file);
    ASSERT_EQ(frames.size(), 7);
    EXPECT_EQ(std::ranges::adjacent_find(frames), frames.end());
  }
  EXPECT_EQ(
      hollow("render run/final.hollow --first 118 --last 121 --layer mass --scale 0.25 --to b.mp4")
          ["frames"],
      4);
  EXPECT_EQ(frames_of("b.mp4").size(), 4);
}

TEST_F(Video, TakesItsNameAsAName) {
  hollow("render run --frames 2 --scale 0.25 --to='-a:b $(touch c).mp4'");
  EXPECT_EQ(shell("ls | grep -v std").out, "-a:b $(touch c).mp4\nrun\n");
}

TEST_F(Video, SaysWhenFfmpegIsMissingOrFailsAndKeepsTheOldFile) {
  write("a.gif", "old");
  const std::string render =
      "program=$(command -v hollow); PATH=$PWD/tools $program render run --to a.gif";
  const Ending missing = shell(render);
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.err, HasSubstr("needs ffmpeg"));
  EXPECT_THAT(shell("mkdir tools; ln -s /bin/false tools/ffmpeg; " + render).err,
              HasSubstr("ffmpeg could not write a.gif"));
  EXPECT_EQ(shell("cat a.gif*").out, "old");
  EXPECT_THAT(refusal("render run --to a.png --frames 3"), HasSubstr("are for a .gif"));
}

}  // namespace
}  // namespace hollow::test
