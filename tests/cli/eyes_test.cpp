
#include "support/program.hpp"

#include <format>

namespace hollow::test {
namespace {

using Eyes = InFolder;

std::string fan_text(const Json& fan) {
  std::string text;
  for (const Json& ray : fan["rays"])
    text +=
        std::format("{:.2f} {} | ", ray["distance"].get<double>(), ray["met"].get<std::string>());
  return text + fan["samples"].dump();
}

constexpr std::string_view kFromEight =
    "0.75 plant | 2.25 rock | 0.75 plant | 0.75 plant | 0.50 plant | 0.75 plant | 0.75 plant | "
    "3.75 rock | 4.25 plant | 58";
constexpr std::string_view kFromNine =
    "1.00 plant | 0.75 plant | 0.75 creature | 0.75 creature | 0.50 creature | 0.75 creature | "
    "0.75 creature | 2.25 rock | 3.00 rock | 42";

TEST_F(Eyes, ReproducesTheReferenceFans) {
  EXPECT_EQ(fan_text(hollow("eyes --mode fan --at 8,2")), kFromEight);
  EXPECT_EQ(fan_text(hollow("eyes --mode fan --at 9,2")), kFromNine);
  const Json blind = hollow("eyes --mode blind --at 9,2");
  EXPECT_EQ(fan_text(blind),
            "0.25 plant | 0.25 plant | 0.25 plant | 0.25 plant | 0.25 plant | 0.25 plant | 0.25 "
            "plant | 0.25 plant | 0.25 plant | 9");
  EXPECT_EQ(fan_text(blind["normal"]), kFromNine);
  EXPECT_THAT(shell("hollow eyes --mode fan --at 8,2").out,
              HasSubstr("58 samples of a possible 432"));
}

TEST_F(Eyes, AMapHasOnlyTheCreaturesGiven) {
  const std::string map =
      "eyes --map '" + source_path("tests/data/small-valley.txt").string() + "' --at 9,2";
  EXPECT_EQ(hollow(map + " --mode codes")["counts"]["creature"], 0);
  EXPECT_EQ(fan_text(hollow(map + " --creature 5,2 --creature 9,5 --creature 10,2 --creature 0,5")),
            kFromNine);
}

TEST_F(Eyes, CountsTheCodes) {
  EXPECT_EQ(hollow("eyes --mode codes --at 8,2")["counts"],
            Json({{"nothing", 29}, {"plant", 12}, {"creature", 4}, {"water", 16}, {"rock", 35}}));
}

TEST_F(Eyes, StepsAlongOneRay) {
  const Json ray = hollow("eyes --mode step --at 8,2 --eye 1");
  const auto pair = [](const Json& a, const Json& b) {
    return std::format("{:.6f} {:.6f}", a.get<double>(), b.get<double>());
  };
  EXPECT_EQ(pair(ray["east"], ray["south"]), "0.707107 -0.707107");
  const Json& steps = ray["steps"];
  ASSERT_EQ(steps.size(), 9);
  EXPECT_EQ(pair(steps[0]["x"], steps[0]["y"]), "8.676777 2.323223");
  EXPECT_EQ(pair(steps[8]["x"], steps[8]["y"]), "10.090990 0.909010");
  for (int sample = 0; sample < 8; ++sample)
    EXPECT_EQ(steps[sample]["cell"].dump(), sample < 2 ? "[8,2]" : "[9,1]");
  EXPECT_EQ(steps[8]["cell"].dump(), "[10,0]");
  EXPECT_THAT(shell("hollow eyes --mode step --at 8,2 --eye 1").out,
              testing::EndsWith("The caster answers 2.25 rock (code 4).\n"));
}

TEST_F(Eyes, TheTraceEndsWhereTheCasterDoes) {
  for (int face = -45; face < 400; face += 37) {
    const Json ray = hollow(std::format("eyes --mode step --at 7,5 --face {} --sight 3 --eye {}",
                                        face, (face + 45) % 9));
    EXPECT_EQ(ray["steps"].size(), ray["samples"]);
    EXPECT_EQ(ray["steps"].back()["met"], ray["met"]);
  }
}

TEST_F(Eyes, MapsTheFan) {
  const Json result = hollow("eyes --mode map --at 8,2");
  EXPECT_THAT(result["map"].get<std::vector<std::string>>(),
              testing::ElementsAre("##########R#", "#.o..oo.P:o#", "#....co.@Pc#", "#.~~~~~.::.#",
                                   "#.~~~~~~o::#", "c...~~~~.c:R", "#...~o..ooP#", "############"));
  EXPECT_EQ(Json({result["entered"], result["passed"], result["stopped"]}), Json({11, 6, 5}));
}

TEST_F(Eyes, DrawsAtEachScaleWithPinnedDigests) {
  const auto drawn = [&](const std::string& scale) {
    const Json result = hollow("eyes --mode draw --at 1,1 --face 30 --shot fan.png" + scale);
    return std::format("{}x{} {}", result["width"].dump(), result["height"].dump(),
                       result["digest"].get<std::string>());
  };
  EXPECT_EQ(drawn(""), "192x128 28d8fd594641922a3f032cf621605d63");
  EXPECT_EQ(drawn(" --scale 3"), "576x384 65b70f6633e0a5339b49696e4e0f1ac2");
  EXPECT_EQ(read("fan.png").substr(16, 8), std::string("\0\0\x02\x40\0\0\x01\x80", 8));
}

TEST_F(Eyes, LooksIntoASnapshot) {
  hollow("run terrarium --ticks 20 --out a");
  EXPECT_EQ(hollow("eyes --from a/final.hollow --at 0,0 --mode codes")["counts"]["rock"],
            hollow("resume a")["ground"]["rock"]);
  EXPECT_EQ(hollow("eyes --from a --id 2")["rays"].size(), 9);
  EXPECT_THAT(refusal("eyes --from a --id 999"), HasSubstr("no living creature"));
}

TEST_F(Eyes, RefusesWhatMakesNoSense) {
  EXPECT_THAT(refusal("eyes --at 12,2"), HasSubstr("off the grid"));
  EXPECT_THAT(refusal("eyes --at 3"), HasSubstr("X,Y"));
  EXPECT_THAT(refusal("eyes --at 1,1 --eye 9"), HasSubstr("from 0 to 8"));
  EXPECT_THAT(refusal("eyes --at 1,1 --scale 0"), HasSubstr("--scale"));
  EXPECT_THAT(refusal("eyes --at 1,1 --mode squint"), HasSubstr("--mode"));
  EXPECT_THAT(refusal("eyes --at 1,1 --map nowhere.txt"), HasSubstr("cannot read nowhere.txt"));
}

}  // namespace
}  // namespace hollow::test
