// What release 0.1 saved. The viewer's and Python's own tests open it too.

#include "support/program.hpp"

namespace hollow::test {
namespace {

constexpr const char* kDigestAt900 = "e3f981e647a33cd6207dcdb1e6011f34";
constexpr const char* kDigestAt1900 = "1e2f6a878a6163f1d0f212452981ca56";

class Released : public InFolder {
 protected:
  Released() {
    for (const char* name : {"run", "sweep"}) {
      std::filesystem::copy(source_path("tests/data/released") / (name + std::string("-format-1")),
                            path(name), std::filesystem::copy_options::recursive);
    }
  }
};

TEST_F(Released, ARunOpensWholeAndCarriesOnInItsFolder) {
  const Json opened = hollow("resume run");
  EXPECT_EQ(opened["digest"], kDigestAt900);
  EXPECT_EQ(opened["creatures"], Json({{"browser", 0}, {"goat", 25}, {"hunter", 4}}));
  std::map<std::string, std::string> tables;
  for (const char* name : {"run/census.csv", "run/lineages.csv", "run/lives.csv"})
    tables[name] = read(name);

  EXPECT_EQ(hollow("resume run --ticks 1000")["digest"], kDigestAt1900);
  for (const auto& [name, before] : tables) {
    EXPECT_THAT(read(name), testing::StartsWith(before));
    EXPECT_GT(read(name).size(), before.size());
  }
}

TEST_F(Released, ARunsScenarioRepeatsItsFiles) {
  EXPECT_EQ(hollow("run run/scenario.toml --out again")["digest"], kDigestAt900);
  for (const Path name : {"census.csv", "lineages.csv", "lives.csv"})
    EXPECT_EQ(read("again" / name), read("run" / name)) << name;
}

TEST_F(Released, ASnapshotBranchesIsDrawnFilmedAndTried) {
  EXPECT_EQ(hollow("resume run/final.hollow --ticks 1000 --out on")["digest"], kDigestAt1900);
  EXPECT_EQ(hollow("render run --to a.png")["tick"], 900);
  EXPECT_EQ(hollow("render run --to a.gif --frames 2 --scale 0.25")["digest"], kDigestAt900);
  EXPECT_GT(hollow("trial run --ticks 50")["kinds"]["goat"]["intake"]["evolved"], 0);
}

TEST_F(Released, ASweepIsKnownAsDoneAndGivesTheSameTables) {
  const std::string results = read("sweep/results.csv");
  const std::string census = read("sweep/census.csv");
  EXPECT_EQ(hollow("sweep sweep/sweep.toml --out sweep")["ran"], 0);
  EXPECT_EQ(hollow("sweep sweep/sweep.toml --out again")["ran"], 4);
  for (const Path folder : {"sweep", "again"}) {
    EXPECT_EQ(read(folder / "results.csv"), results);
    EXPECT_EQ(read(folder / "census.csv"), census);
  }
}

}  // namespace
}  // namespace hollow::test
