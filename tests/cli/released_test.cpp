// What release 0.1 saved. The viewer's and Python's own tests open it too.

#include "support/program.hpp"

#include <format>

#include "hollow/world/scenario/parameters.hpp"

namespace hollow::test {
namespace {

constexpr const char* kDigestAt900 = "e3f981e647a33cd6207dcdb1e6011f34";
constexpr const char* kDigestAt1900 = "1e2f6a878a6163f1d0f212452981ca56";

/// A table as the present model would write it.
std::string under_this_model(std::string table) {
  for (std::size_t end = table.find(",2\n"); end != std::string::npos;
       end = table.find(",2\n", end + 1))
    table.replace(end + 1, 1, std::to_string(kModelVersion));
  return table;
}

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
  EXPECT_EQ(opened["repeats"], nullptr);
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
    EXPECT_EQ(read("again" / name), under_this_model(read("run" / name))) << name;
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
  EXPECT_EQ(read("sweep/results.csv") + read("sweep/census.csv"), results + census);
  EXPECT_EQ(read("again/results.csv") + read("again/census.csv"),
            under_this_model(results + census));
}

TEST_F(Released, ASnapshotOpensThoughItsRasterIsNowRefusedOrReadOtherwise) {
  for (const auto& [name, digest] : {std::pair("colour-table", "a3b313f785f6cf296babdf268659821b"),
                                     {"cone-at-60-north", "958d384c8f8768274a98ee71a8b2f0ba"}}) {
    const Path snapshot = source_path("tests/data/released") / (name + std::string(".hollow"));
    const Json branch =
        hollow(std::format("resume '{}' --ticks 0 --out {}", snapshot.string(), name));
    EXPECT_EQ(branch["digest"], digest);
    EXPECT_EQ(branch["repeats"], false);
    EXPECT_EQ(hollow(std::format("resume {} --ticks 10", name))["tick"], 10);
  }
}

TEST_F(Released, ASweepThatWasBegunIsFinishedThoughAKeyCannotAct) {
  write("s.toml", "scenario = 'paddock'\nticks = 5\nset.run.checkpoint_every = 0\n");
  EXPECT_THAT(refusal("sweep s.toml --out new"), HasSubstr("has no effect"));
  EXPECT_FALSE(std::filesystem::exists(path("new")));
  write("begun/plan.txt",
        "1 runs of model 2, with the fingerprint 14acd96de774a53786753778863888e7\n");
  EXPECT_EQ(hollow("sweep s.toml --out begun")["ran"], 1);
}

TEST_F(Released, ARunThatLostItsSnapshotIsReplayedAndCarriesOn) {
  const std::string census = read("run/census.csv");
  std::filesystem::remove(path("run/final.hollow"));
  EXPECT_EQ(hollow("resume run --ticks 1000")["digest"], kDigestAt1900);
  EXPECT_THAT(read("run/census.csv"), testing::StartsWith(census));
}

}  // namespace
}  // namespace hollow::test
