#include "support/program.hpp"

namespace hollow::test {
namespace {

using Runs = InFolder;
using testing::ContainsRegex;

TEST_F(Runs, NameTheirReportAndHowToWatchThem) {
  const std::string said = shell("hollow run terrarium --ticks 1 --out valley").out;
  EXPECT_THAT(said, HasSubstr("valley/report.html"));
  EXPECT_THAT(said, HasSubstr("hollow view ./valley"));
}

TEST_F(Runs, LeaveAFolderWhoseScenarioRepeatsThem) {
  const Json first = hollow("run terrarium --seed 3 --ticks 250 --set kinds.browser.sight=5");
  ASSERT_EQ(first["folder"], "runs/terrarium-seed3");
  for (const char* name : {"valley.png", "final.hollow"})
    EXPECT_FALSE(read(Path("runs/terrarium-seed3") / name).empty());
  EXPECT_EQ(Json::parse(read("runs/terrarium-seed3/summary.json"))["digest"], first["digest"]);
  EXPECT_EQ(split(read("runs/terrarium-seed3/census.csv"), '\n').size(), 5);
  EXPECT_EQ(hollow("run runs/terrarium-seed3/scenario.toml --out again")["digest"],
            first["digest"]);
  EXPECT_EQ(read("again/census.csv"), read("runs/terrarium-seed3/census.csv"));
  EXPECT_EQ(hollow("run terrarium --seed 3 --ticks 1")["folder"], "runs/terrarium-seed3-2");
}

TEST_F(Runs, SummariseThemselves) {
  const Json summary = hollow("run terrarium --ticks 10 --threads 2 --simd scalar");
  EXPECT_EQ(Json({summary["tick"], summary["threads"], summary["simd"], summary["creature_ticks"],
                  summary["cell_ticks"]}),
            Json({10, 2, "scalar", 40, 960}));
  EXPECT_EQ(summary["plants"], Json({{"grass", 3}, {"moss", 3}, {"scrub", 3}, {"tree", 3}}));
  EXPECT_EQ(summary["creatures"], Json({{"browser", 4}, {"hunter", 0}}));
  EXPECT_EQ(summary["ground"]["soil"].get<int>() + summary["ground"]["water"].get<int>() +
                summary["ground"]["rock"].get<int>(),
            96);
  for (const char* book : {"water", "minerals", "energy"})
    EXPECT_EQ(summary["books"][book]["residual"], 0);
  EXPECT_GT(summary["phases"]["sense"], 0);
  EXPECT_TRUE(summary["extinctions"].empty());
}

TEST_F(Runs, AFaultFailsTheAuditAndNamesBookTickAndAmount) {
  const Ending greedy = shell("hollow run terrarium --years 1 --fault greedy");
  EXPECT_EQ(greedy.status, 3);
  EXPECT_THAT(
      greedy.err,
      ContainsRegex("the energy book does not close at tick [0-9]+: the residual is \\+[0-9.]+"));
  const Ending unpaid = shell("hollow run terrarium --years 1 --fault unpaid --json");
  EXPECT_EQ(unpaid.status, 3);
  EXPECT_THAT(
      unpaid.json()["error"].get<std::string>(),
      ContainsRegex("the minerals book does not close at tick [0-9]+: the residual is -[0-9.]+"));
  EXPECT_NE(hollow("run terrarium --ticks 300 --fault blind")["digest"],
            hollow("run terrarium --ticks 300")["digest"]);
}

TEST_F(Runs, GoOnWhenEverythingDiesAndSayWhenAndOfWhat) {
  const std::string dark = "run terrarium --years 20 --set climate.light=0";
  const Json summary = hollow(dark);
  EXPECT_EQ(summary["tick"], 72000);
  EXPECT_EQ(summary["extinctions"].size(), 5);
  EXPECT_THAT(shell("hollow " + dark).out,
              ContainsRegex("extinct +browser at tick [0-9]+; the last death: hunger"));
}

TEST_F(Runs, RefuseBadInputWithStatusTwoAndLeaveNoFolder) {
  write("bad.toml", "[world]\nwidht = 9\n");
  EXPECT_THAT(
      refusal("run bad.toml"),
      HasSubstr("bad.toml:2: unknown key world.widht; the nearest valid key is world.width"));
  EXPECT_THAT(refusal("run vally"), HasSubstr("valley, origins, terrarium, meadow, continent"));
  EXPECT_THAT(refusal("run --set kinds.browser.site=3"), HasSubstr("kinds.browser."));
  EXPECT_THAT(refusal("run --set sight"), HasSubstr("KEY=VALUE"));
  EXPECT_THAT(refusal("run --years -1"), HasSubstr("--years"));
  EXPECT_THAT(refusal("run --years 1 --ticks 1"), HasSubstr("excludes"));
  EXPECT_THAT(refusal("run --threads 0"), HasSubstr("--threads"));
  EXPECT_THAT(refusal("run --simd mmx"), HasSubstr("scalar"));
  EXPECT_THAT(refusal("run --fault runaway"), HasSubstr("greedy"));
  EXPECT_THAT(refusal("run --set world.width=100000"), HasSubstr("16384"));
  EXPECT_THAT(refusal("run --set kinds.browser.founders=20000000"), HasSubstr("at most 20000000"));
  EXPECT_THAT(refusal("run terrarium --set species.moss.founders=500"),
              HasSubstr("cells of soil are free"));
  EXPECT_THAT(refusal("run terrarium --set species.moss.founders=500 --out a"),
              HasSubstr("cells of soil are free"));
  EXPECT_THAT(refusal("walk"), HasSubstr("walk"));
  EXPECT_FALSE(std::filesystem::exists(path("a")));
  EXPECT_TRUE(!std::filesystem::exists(path("runs")) || std::filesystem::is_empty(path("runs")));
}

TEST_F(Runs, NeverOverwriteARunOrAUsersFile) {
  hollow("run terrarium --ticks 5 --out a");
  const std::string before = read("a/summary.json");
  EXPECT_THAT(refusal("run terrarium --ticks 9 --out a"), HasSubstr("already holds a run"));
  EXPECT_THAT(refusal("resume a/final.hollow --ticks 9 --out a"), HasSubstr("already holds a run"));
  EXPECT_THAT(refusal("render a --to a/summary.json"), HasSubstr(".png"));
  EXPECT_EQ(read("a/summary.json"), before);
  write("mine/map.txt", "precious");
  write("other.txt", "...\n");
  EXPECT_THAT(refusal("run --set world.map=other.txt --out mine"),
              HasSubstr("would be overwritten"));
  EXPECT_EQ(read("mine/map.txt"), "precious");
}

TEST_F(Runs, KeepTheirMapSoThatTheyCanBeMoved) {
  write("mes vallées/carte à moi.txt", contents(source_path("tests/data/small-valley.txt")));
  write("mes vallées/été.toml", "world.map = 'carte à moi.txt'\nclimate.light = 12.5");
  const Json whole = hollow("run 'mes vallées/été.toml' --ticks 200");
  ASSERT_EQ(shell("LC_ALL=de_DE.UTF-8 hollow run 'mes vallées/été.toml' --ticks 100 --out a && mv "
                  "a moved && rm -r 'mes vallées'")
                .status,
            0);
  EXPECT_EQ(hollow("run moved/scenario.toml --ticks 200")["digest"], whole["digest"]);
  EXPECT_EQ(hollow("resume moved/final.hollow --ticks 100 --out b")["digest"], whole["digest"]);
  EXPECT_EQ(hollow("run b/scenario.toml")["digest"], whole["digest"]);
  EXPECT_EQ(hollow("resume moved --ticks 100")["digest"], whole["digest"]);
}

TEST_F(Runs, RefuseARasterThatAFileBesideItChanges) {
  write("hills.tif", contents(source_path("tests/data/rasters/hills.tif")));
  hollow("run --set world.elevation=hills.tif --ticks 0 --out a");
  write("hills.tif.msk", "");
  EXPECT_THAT(refusal("run --set world.elevation=hills.tif --ticks 0"), HasSubstr("hills.tif.msk"));
}

TEST_F(Runs, AreDrawnAgainFromTheirSnapshot) {
  hollow("run terrarium --ticks 100 --out a");
  hollow("render a --to again.png");
  EXPECT_EQ(read("again.png"), read("a/valley.png"));
  EXPECT_EQ(hollow("render a/final.hollow --to b.png --scale 2 --region 2,1,5,99")["height"],
            7 * 32);
  EXPECT_GT(hollow("render a --to c.png --layer scent --scale 1")["height"], 128);
  EXPECT_THAT(refusal("render a --to c.png --layer soot"), HasSubstr("moisture"));
  EXPECT_THAT(refusal("render a/census.csv --to c.png"), HasSubstr("not a snapshot"));
}

TEST_F(Runs, EachBuiltInScenarioPrintsAsAFileThatMeansTheSame) {
  const std::vector<std::string> listed = split(shell("hollow scenario").out, '\n');
  ASSERT_GE(listed.size(), 4);
  for (const std::string& line : listed) {
    const std::string name = split(line, ' ').front();
    EXPECT_EQ(shell("hollow scenario " + name + " >a.toml && hollow scenario a.toml | cmp - a.toml")
                  .status,
              0)
        << name;
  }
}

TEST_F(Runs, LongRefuseAValleyThatWouldNotFitInMemory) {
  const Ending ending =
      shell("ulimit -v 2000000; hollow run --set world.width=8192 --set world.height=8192");
  EXPECT_EQ(ending.status, 2);
  EXPECT_THAT(ending.err, HasSubstr("GB of memory"));
}

}  // namespace
}  // namespace hollow::test
