#include <chrono>
#include <csignal>
#include <thread>

#include "support/program.hpp"

namespace hollow::test {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

class Resume : public InFolder {
 protected:
  Resume() {
    write("s.toml", R"(
      world = { width = 40, height = 30 }
      run = { ticks = 3030, census_every = 20, checkpoint_every = 70, log = "lives", follow = 5 }
      kinds.browser.instinct = 1
      events = [{ type = "drought", tick = 500, lasts = 900 }, { type = "add", tick = 1400, kind = "hunter", count = 3 }]
    )");
  }

  void expect_like_an_unbroken_run(const std::string& folder, const Json& resumed) {
    if (!fs::exists(path("whole"))) hollow("run s.toml --out whole");
    EXPECT_EQ(resumed["digest"], Json::parse(read("whole/summary.json"))["digest"]);
    for (const char* name :
         {"census.csv", "lives.csv", "paths.csv", "phylogeny.csv", "valley.png"}) {
      EXPECT_TRUE(read(Path(folder) / name) == read(Path("whole") / name)) << name;
    }
  }

  void wait_for(const Path& name) const {
    for (int waited = 0; waited < 60'000 && !fs::exists(path(name)); ++waited)
      std::this_thread::sleep_for(1ms);
  }

  /// Oldest first.
  [[nodiscard]] std::vector<Path> checkpoints(const Path& folder) const {
    std::vector<Path> files(fs::directory_iterator(path(folder / "checkpoints")), {});
    std::ranges::sort(files);
    return files;
  }

  /// A run that has lost what it writes at its end.
  void unfinished(const std::string& folder) {
    hollow("run s.toml --out " + folder);
    for (const char* name : {"final.hollow", "summary.json", "valley.png"})
      fs::remove(path(folder) / name);
  }
};

TEST_F(Resume, AfterKillsAtAnyMomentEndsAsAnUnbrokenRunDoes) {
  for (int attempt = 0; attempt < 4; ++attempt) {
    const std::string folder = "a" + std::to_string(attempt);
    for (int kills = 0; kills < 4; ++kills) {
      const pid_t process = start(kills == 0 ? "exec hollow run s.toml --out " + folder
                                             : "exec hollow resume " + folder);
      wait_for(folder + "/scenario.toml");
      std::this_thread::sleep_for((attempt * 13 + kills * 17) * 1ms);
      kill(process, SIGKILL);
      EXPECT_THAT(finish(process).status, testing::AnyOf(0, 128 + SIGKILL));
    }
    expect_like_an_unbroken_run(folder, hollow("resume --threads 2 " + folder));
    EXPECT_LE(checkpoints(folder).size(), 3);
  }
}

TEST_F(Resume, ASignalSavesAndSaysHowToCarryOn) {
  for (const int signal : {SIGINT, SIGTERM}) {
    const std::string folder = "my run " + std::to_string(signal);
    const pid_t process =
        start("exec hollow run terrarium --years 100000 --json --out '" + folder + "'");
    wait_for(folder + "/census.csv");
    EXPECT_THAT(refusal("resume '" + folder + "'"), HasSubstr("another process"));
    EXPECT_THAT(refusal("run --out '" + folder + "'"), HasSubstr("another process"));
    kill(process, signal);
    const Ending ending = finish(process);
    EXPECT_EQ(ending.status, 1);
    EXPECT_THAT(ending.err, HasSubstr("hollow resume '" + folder + "'"));
    const Json resumed = hollow("resume --ticks 50 '" + folder + "'");
    EXPECT_EQ(resumed["tick"], ending.json()["tick"].get<int>() + 50);
    EXPECT_EQ(resumed["digest"],
              hollow("run terrarium --ticks " + resumed["tick"].dump())["digest"]);
  }
}

TEST_F(Resume, CheckpointsComeByDefault) {
  const pid_t process = start("exec hollow run terrarium --years 100000 --out a");
  wait_for("a/checkpoints");
  kill(process, SIGKILL);
  EXPECT_EQ(finish(process).status, 128 + SIGKILL);
  EXPECT_TRUE(fs::exists(path("a/checkpoints")));
}

TEST_F(Resume, KeepsADamagedCheckpointAndUsesTheOneBefore) {
  unfinished("a");
  ASSERT_EQ(checkpoints("a").size(), 2);
  const Path newest = checkpoints("a").back();
  const std::string damaged = contents(newest).substr(0, 5000);
  write(newest, damaged);
  const Ending ending = shell("hollow resume a --json");
  EXPECT_THAT(ending.err, HasSubstr(newest.filename().string() + ": the snapshot is cut short"));
  EXPECT_EQ(ending.json()["timed"]["ticks"], 3030 - 2940);
  EXPECT_EQ(contents(newest.string() + ".damaged"), damaged);
  expect_like_an_unbroken_run("a", ending.json());
}

TEST_F(Resume, StartsAgainFromTheScenarioIfNoCheckpointIsWhole) {
  unfinished("a");
  for (const Path& checkpoint : checkpoints("a")) write(checkpoint, "");
  expect_like_an_unbroken_run("a", hollow("resume a"));
}

TEST_F(Resume, TakesAFinishedRunFurtherAsIfItHadNotStopped) {
  hollow("run s.toml --ticks 1013 --out a");
  EXPECT_THAT(shell("hollow resume a").err, HasSubstr("already finished"));
  EXPECT_EQ(hollow("resume a --years 0.25")["tick"], 1913);
  expect_like_an_unbroken_run("a", hollow("resume a --ticks 1117"));
  EXPECT_EQ(read("a/scenario.toml"), read("whole/scenario.toml"));
}

TEST_F(Resume, BranchesAHistoryThatItsScenarioRepeats) {
  hollow("run s.toml --ticks 700 --out a");
  const std::string before = read("a/final.hollow");
  const Json branch =
      hollow("resume a/final.hollow --ticks 300 --set climate.light=6 --seed 9 --out b");
  EXPECT_NE(branch["digest"], hollow("resume a --ticks 300 --out same")["digest"]);
  EXPECT_EQ(hollow("run b/scenario.toml")["digest"], branch["digest"]);
  EXPECT_THAT(split(read("b/census.csv"), '\n').at(1), testing::StartsWith("700,"));
  EXPECT_EQ(read("a/final.hollow"), before);
  EXPECT_THAT(refusal("resume a --set climate.light=6"), HasSubstr("--out"));
  EXPECT_THAT(refusal("resume a --set world.width=6 --out c"), HasSubstr("cannot change"));
  EXPECT_FALSE(fs::exists(path("c")));
}

TEST_F(Resume, AFullDiskIsAClearErrorAndLeavesEarlierSavesWhole) {
  hollow("run s.toml --ticks 700 --out a");
  const std::string before = read("a/final.hollow");
  // No file may pass 20 KB, which a snapshot does and the scenario does not.
  const Ending ending = shell("ulimit -f 40; hollow resume a --ticks 2330");
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err, testing::ContainsRegex("cannot write .*File too large"));
  EXPECT_EQ(read("a/final.hollow"), before);
  expect_like_an_unbroken_run("a", hollow("resume a"));
}

TEST_F(Resume, AFolderThatCannotBeMadeIsAClearError) {
  const Ending ending = shell("hollow run terrarium --out s.toml/a");
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err, HasSubstr("cannot make the folder s.toml/a"));
}

TEST_F(Resume, WillNotOverwriteAScenarioOrCensusThatSomeoneHasEdited) {
  hollow("run s.toml --ticks 100 --out a");
  ASSERT_EQ(shell("cp -r a b && sed -i 's/^light = 12/light = 13/' a/scenario.toml && sed -i "
                  "'s/,/;/g' b/census.csv")
                .status,
            0);
  EXPECT_THAT(refusal("resume a --ticks 10"), HasSubstr("has been changed"));
  EXPECT_THAT(refusal("resume b --ticks 10"), HasSubstr("census.csv:1"));
  EXPECT_THAT(read("a/scenario.toml"), HasSubstr("light = 13"));
  EXPECT_TRUE(fs::exists(path("b/final.hollow")));
}

TEST_F(Resume, RefusesWhatIsNotARun) {
  fs::create_directory(path("empty"));
  EXPECT_THAT(refusal("resume empty"), HasSubstr("holds no run"));
  EXPECT_THAT(refusal("resume nowhere"), HasSubstr("cannot read nowhere"));
  EXPECT_THAT(refusal("resume s.toml"), HasSubstr("not a snapshot"));
}

}  // namespace
}  // namespace hollow::test
