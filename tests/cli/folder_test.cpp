// A folder is only added to, and whatever is written can be read.

#include <format>

#include "support/program.hpp"

namespace hollow::test {
namespace {

namespace fs = std::filesystem;

class Folder : public InFolder {
 protected:
  Folder() { hollow("run paddock --ticks 600 --out p"); }

  void must(const std::string& command) { ASSERT_EQ(shell(command).status, 0) << command; }
  std::string all_of(const std::string& folder) {
    return shell("cd " + folder + " && find . -type f ! -name '*.damaged' | sort | xargs md5sum")
        .out;
  }
};

TEST_F(Folder, GoesOnFromTheEndOfItsRecordWhateverSnapshotsAreLost) {
  const Json whole = hollow("run paddock --ticks 700 --out whole");
  for (const char* loss :
       {"rm final.hollow", "truncate -s 999 final.hollow", "rm final.hollow summary.json",
        "rm final.hollow census.csv lineages.csv"}) {
    must(std::format("rm -rf q && cp -r p q && cd q && {}", loss));
    EXPECT_EQ(hollow("resume q --ticks 100")["digest"], whole["digest"]) << loss;
    for (const Path name : {"census.csv", "lineages.csv", "scenario.toml"})
      EXPECT_EQ(read("q" / name), read("whole" / name)) << loss << name;
  }
}

TEST_F(Folder, KeepsAUsersFilesCommentsAndEdits) {
  const std::array names = {"p/notes.partial", "p/census.csv.12.partial",
                            "p/checkpoints/tick-5.hollow"};
  for (const char* name : names) write(name, "mine");
  must("sed -i -e '1i # My note' -e 's/^years = 10 /years = 20 /' -e 's/$/\\r/' p/scenario.toml");
  std::string text = read("p/scenario.toml");
  EXPECT_THAT(refusal("resume p"), HasSubstr("run.years has no effect, since run.ticks"));

  const Json further = hollow("resume p --ticks 100");
  EXPECT_EQ(read("p/scenario.toml"), text.replace(text.find("ticks = 600"), 11, "ticks = 700"));
  EXPECT_EQ(hollow("run p/scenario.toml")["digest"], further["digest"]);
  for (const char* name : names) EXPECT_EQ(read(name), "mine");
}

TEST_F(Folder, KeepsACopyOfAScenarioThatItCannotAmend) {
  const std::string text =
      "run = { ticks = 600 }\n" + contents(source_path("scenarios/paddock.toml"));
  write("p/scenario.toml", text);
  const Json further = hollow("resume p --ticks 100");
  EXPECT_EQ(read("p/scenario.toml.edited"), text);
  EXPECT_EQ(hollow("run p/scenario.toml")["digest"], further["digest"]);
}

TEST_F(Folder, FollowsAnEditedLengthOrANewEventButNeverGoesBack) {
  must("sed -i 's/^ticks = 600/ticks = 300/' p/scenario.toml");
  EXPECT_THAT(refusal("resume p"), HasSubstr("has reached 600"));
  must("sed -i 's/^ticks = 300/ticks = 800/' p/scenario.toml");
  write("p/scenario.toml", read("p/scenario.toml") + "[[events]]\ntype = 'fire'\ntick = 700\n");
  const Json further = hollow("resume p");
  EXPECT_EQ(further["tick"], 800);
  EXPECT_EQ(hollow("run p/scenario.toml")["digest"], further["digest"]);
}

TEST_F(Folder, NeverMixesTwoHistoriesInOneCensus) {
  must("cd p && rm final.hollow summary.json && cp -r . ../q");
  must("sed -i 's/^founders = 24/founders = 30/' p/scenario.toml");
  must("sed -i 's/^rot = 0.0008/rot = 0.01/' q/scenario.toml");
  for (const std::string folder : {"p", "q"}) {
    const std::string before = all_of(folder);
    EXPECT_THAT(refusal("resume " + folder), HasSubstr("census.csv has another row for tick"));
    EXPECT_EQ(all_of(folder), before);
  }
}

TEST_F(Folder, ReplacesNoFileThatItDidNotWrite) {
  for (const std::string name : {"report.html", "valley.png", "phylogeny.csv", "summary.json"}) {
    must("rm -rf q && cp -r p q");
    write("q/" + name, "mine");
    EXPECT_THAT(refusal("resume q --ticks 1"),
                HasSubstr(name + " is not a file that the run wrote"));
    EXPECT_EQ(read("q/" + name), "mine");
  }
  write("s.toml", "scenario = 'terrarium'\nticks = 1");
  must("hollow sweep s.toml --out a && echo mine >>a/results.csv && hollow sweep s.toml --out a");
  EXPECT_EQ(read("a/results.csv.earlier"), read("a/results.csv") + "mine\n");
}

TEST_F(Folder, RefusesAScenarioThatNowNamesOtherLand) {
  write("mine.txt", "....\n....\n....\n");
  hollow("run --set world.map=mine.txt --ticks 5 --out m");
  must("sed -i 's/map.txt/other.txt/' m/scenario.toml");
  EXPECT_THAT(refusal("resume m --ticks 1"), HasSubstr("has been changed"));
}

TEST_F(Folder, DoesNotTakeANoteForATornRow) {
  write("p/census.csv", read("p/census.csv") + "my note");
  EXPECT_THAT(refusal("resume p --ticks 1"), HasSubstr("census.csv:9"));
}

TEST_F(Folder, KeepsItsLastResultsUntilItHasNewOnes) {
  const std::string summary = read("p/summary.json");
  must(
      "hollow resume p --years 100000 & until [ -e p/checkpoints/tick-*[1-9]????.hollow ]; do "
      "sleep 0.05; done 2>/dev/null; "
      "kill -9 $!; wait; true");
  EXPECT_EQ(read("p/summary.json"), summary);
  EXPECT_GT(hollow("render p --to a.png")["tick"], 600);
}

TEST_F(Folder, TellsWhenItsNewestSnapshotIsBehindItsCensus) {
  must(
      "cp p/final.hollow early && hollow resume p --ticks 200 && rm -rf p/checkpoints && mv early "
      "p/final.hollow");
  EXPECT_THAT(shell("hollow render p --to a.png").err,
              HasSubstr("tick 600, though its census goes on to 800"));
}

TEST_F(Folder, LongReadsTheLargeScenarioThatItWrote) {
  fs::copy(source_path("tests/data/faults"), path("."));
  hollow("run big-stock-source.toml --ticks 0 --out src");
  hollow("run big-stock.toml --ticks 10 --out big");
  ASSERT_GT(fs::file_size(path("big/scenario.toml")), 20'000'000);
  EXPECT_EQ(hollow("resume big --ticks 10")["tick"], 20);
}

TEST_F(Folder, LongStocksStayUnderTheirCap) {
  fs::copy(source_path("tests/data/faults"), path("."));
  hollow("run minerals-overflow.toml --years 5 --out rich");
  EXPECT_EQ(hollow("resume rich --years 15")["books"]["minerals"]["residual"], 0);
  EXPECT_EQ(hollow("resume rich --ticks 1")["tick"], 72001);
}

TEST_F(Folder, IsSharedByTasksWithTheSameProcessId) {
  write("s.toml", "scenario = 'terrarium'\nticks = 10\nseeds = { from = 1, to = 24 }");
  // LeakSanitizer cannot see its threads in a new namespace.
  const Ending ending = shell(
      "for task in $(seq 0 23); do ASAN_OPTIONS=detect_leaks=0 bwrap --dev-bind / / --unshare-pid "
      "hollow sweep s.toml --out a --only $task & done; wait");
  EXPECT_THAT(ending.err, testing::Not(testing::ContainsRegex("hollow:|bwrap")));
  EXPECT_EQ(hollow("sweep s.toml --out a")["ran"], 0);
}

TEST_F(Folder, IsLockedByARangeOfAFileOfItsOwn) {
  const Ending ending = shell(
      "hollow run terrarium --years 100000 --out a & until [ -e a/census.csv ]; do sleep 0.01; "
      "done; "
      "ls -l /proc/$!/fd; cat /proc/$!/fdinfo/*; kill -9 $!");
  EXPECT_THAT(ending.out, HasSubstr("a/.hollow-lock"));
  EXPECT_THAT(ending.out, testing::Not(testing::AnyOf(HasSubstr("/a\n"), HasSubstr("FLOCK"))));
}

}  // namespace
}  // namespace hollow::test
