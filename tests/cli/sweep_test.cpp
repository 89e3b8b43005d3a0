#include <csignal>
#include <set>
#include <thread>

#include "hollow/lab/sweep_folder.hpp"
#include "support/program.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

using testing::ElementsAre;

class SweepCommand : public InFolder {
 protected:
  static constexpr const char* kSpec =
      "scenario = 'terrarium'\nticks = 250\nseeds = [11, 12, 13]\n[vary]\n'kinds.browser.sight' = "
      "[4, 12]\n";

  std::string tables(const std::string& folder) {
    return read(folder + "/results.csv") + read(folder + "/census.csv");
  }

  std::vector<std::string> column(const std::string& table, const std::string& name) {
    const std::vector<std::string> lines = split(read(table), '\n');
    const std::vector<std::string> names = split(lines.at(0), ',');
    std::vector<std::string> values;
    for (const std::string& line : std::span(lines).subspan(1))
      values.push_back(split(line, ',').at(std::ranges::find(names, name) - names.begin()));
    return values;
  }
};

TEST_F(SweepCommand, GivesEachRunAsHollowRunDoesOnAnyNumberOfJobs) {
  write("s.toml", kSpec);
  hollow("sweep s.toml --out one --jobs 1");
  hollow("sweep s.toml --out five --jobs 5");
  EXPECT_EQ(tables("one"), tables("five"));
  EXPECT_THAT(column("one/results.csv", "kinds.browser.sight"),
              ElementsAre("4", "4", "4", "12", "12", "12"));
  EXPECT_EQ(
      column("one/results.csv", "digest")[1],
      hollow("run terrarium --ticks 250 --seed 12 --set kinds.browser.sight=4 --out run")["digest"]
          .get<std::string>());
  for (const std::string& row : split(read("run/census.csv"), '\n'))
    EXPECT_THAT(
        read("one/census.csv"),
        HasSubstr((row.starts_with("tick") ? "run,kinds.browser.sight,seed," : "\n1,4,12,") + row));
}

TEST_F(SweepCommand, TakesRangesSamplesAndKeysInStep) {
  write("s.toml", R"(scenario = "terrarium"
ticks = 1
samples = 5
[set]
kinds.hunter.founders = 1
[vary]
climate.rain = { from = 0.1, to = 0.3, step = 0.1 }
"world.width, world.height" = [9]
climate.light = { from = 0, to = 5 }
kinds.browser.sight = { from = 1, to = 5 }
)");
  EXPECT_EQ(hollow("sweep s.toml --out a")["runs"], 15);
  const auto distinct = [&](const std::string& name, std::size_t letters) {
    std::set<std::string> values;
    for (const std::string& value : column("a/results.csv", name))
      values.insert(value.substr(0, letters));
    return values;
  };
  EXPECT_THAT(distinct("climate.rain", 99), ElementsAre("0.1", "0.2", "0.3"));
  EXPECT_THAT(distinct("world.height", 99), ElementsAre("9"));
  EXPECT_THAT(distinct("climate.light", 1), ElementsAre("0", "1", "2", "3", "4"));
  EXPECT_THAT(distinct("kinds.browser.sight", 99), ElementsAre("1", "2", "3", "4", "5"));
  EXPECT_THAT(distinct("creatures.hunter", 99), ElementsAre("1"));
}

TEST_F(SweepCommand, BranchesFromASnapshot) {
  hollow("run paddock --ticks 70 --out start");
  write("s.toml",
        "scenario = 'start/final.hollow'\nticks = 90\nseeds = [5, 6]\ntrial = "
        "true\nvary.climate.light = [6, 12]\n");
  hollow("sweep s.toml --out a");
  EXPECT_EQ(column("a/results.csv", "digest")[1],
            hollow("resume start --ticks 90 --set climate.light=6 --seed 6 --out b")["digest"]
                .get<std::string>());
  EXPECT_GT(std::stod(column("a/results.csv", "gain_over_founders.browser")[3]), 1);
  write("s.toml", "scenario = 'start'\nticks = 9\nvary.world.width = [6]\n");
  EXPECT_THAT(refusal("sweep s.toml --out c"), HasSubstr("s.toml:3: world.width cannot change"));
}

TEST_F(SweepCommand, ChecksEverySettingBeforeItStarts) {
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {"vary.climate.light = { from = 1, to = 2, step = 0 }",
       "s.toml:2: climate.light has a step of zero"},
      {"vary.climate.light = { from = 2, to = 1, step = 1 }", "leads away"},
      {"vary.climate.light = { from = 1, to = 2 }", "needs a step"},
      {"vary.climate.light = { from = 1, to = 2, step = 1e-12 }", "at most 1000000 runs"},
      {"seeds = { from = 1, to = 2000 }\nvary.climate.light = { from = 1, to = 1000, step = 1 }",
       "2000000 runs"},
      {"vary.kinds.browser.sihgt = [1]", "kinds.browser.sight"},
      {"vary.kinds.browser.sight = [4, 65]", "is 65, but must be"},
      {"vary.kinds.browser.sight = []", "empty list"},
      {"vary.climate.light = [4, 4.0]", "twice"},
      {"vary.species.moss.driest = [0.1, 0.99]\nset.species.moss.wettest = 0.9",
       "with species.moss.driest = 0.99"},
      {"seeds = 10", "must be a list"},
      {"seed = [1]", "did you mean seeds"},
      {"seeds = [1]\nvary.world.seed = [2]", "already sets world.seed"},
      {"years = 1\nticks = 1", "not both"},
      {"vary.world.map = ['none.txt']", "none.txt"},
  };
  for (const auto& [text, words] : mistakes) {
    write("s.toml", "scenario = 'terrarium'\n" + text);
    EXPECT_THAT(refusal("sweep s.toml --out a"), HasSubstr(words));
  }
  write("s.toml", "scenario = ''");
  EXPECT_THAT(refusal("sweep s.toml --out a"), HasSubstr("scenario is empty"));
  EXPECT_FALSE(std::filesystem::exists(path("a")));
}

TEST_F(SweepCommand, DoesOnlyWhatIsMissingAfterAKillOrAJobArray) {
  write("s.toml", "scenario = 'terrarium'\nticks = 1000\nseeds = { from = 1, to = 60 }");
  hollow("sweep s.toml --out whole");
  const pid_t process = start("exec hollow sweep s.toml --out killed --jobs 1");
  std::error_code absent;
  while (std::filesystem::file_size(path("killed/records/all"), absent) < 20'000 || absent)
    std::this_thread::yield();
  kill(process, SIGKILL);
  static_cast<void>(finish(process));
  shell("truncate -s -9 killed/records/all");
  EXPECT_THAT(hollow("sweep s.toml --out killed")["ran"].get<int>(),
              testing::AllOf(testing::Gt(0), testing::Lt(60)));
  EXPECT_EQ(hollow("sweep s.toml --out killed")["ran"], 0);

  shell(
      "hollow sweep s.toml --out array --only 0 & hollow sweep s.toml --out array --only 50-99; "
      "wait");
  EXPECT_EQ(hollow("sweep s.toml --out array --only 0")["ran"], 0);
  EXPECT_THAT(refusal("sweep s.toml --out array --only 60"), HasSubstr("0 to 59"));
  EXPECT_EQ(hollow("sweep s.toml --out array")["ran"], 49);
  EXPECT_EQ(tables("killed"), tables("whole"));
  EXPECT_EQ(tables("array"), tables("whole"));
}

TEST_F(SweepCommand, RefusesAChangedSweepOrAnotherRunsFolderButNotANewComment) {
  write("pen.toml", "world = { width = 9, height = 9 }");
  write("s.toml", "scenario = 'pen.toml'\nticks = 5");
  hollow("sweep s.toml --out a");
  write("s.toml", "# Five ticks\r\nticks = 5\r\nscenario = \"pen.toml\"\r\n");
  EXPECT_EQ(hollow("sweep s.toml --out a")["ran"], 0);
  write("pen.toml", "world = { width = 9, height = 10 }");
  EXPECT_THAT(refusal("sweep s.toml --out a"), HasSubstr("holds another sweep"));
  hollow("run terrarium --ticks 0 --out run");
  EXPECT_THAT(refusal("sweep s.toml --out run"), HasSubstr("already has a census.csv"));
  EXPECT_THAT(refusal("run --out a"), HasSubstr("already holds"));
}

TEST_F(SweepCommand, RefusesRunsThatItDoesNotHave) {
  write("s.toml", kSpec);
  const std::string message = "there is no run 6; the sweep's are 0 to 5";
  EXPECT_THAT(refusal("sweep s.toml --only 6-9 --out a"), HasSubstr(message));
  const Sweep sweep = Sweep::load(path("s.toml"));
  EXPECT_EQ(refusal_of([&] { static_cast<void>(sweep.found(6, {})); }), message);
  EXPECT_EQ(refusal_of([&] { const SweepFolder folder(sweep, path("a"), RunRange{3, 2}); }),
            "runs 3 to 2 end before they start");
}

TEST_F(SweepCommand, FailsAnAuditOnTheTickThatARunDoes) {
  write("s.toml", "scenario = 'terrarium'\nticks = 300\nset.world.fault = 'greedy'");
  EXPECT_THAT(shell("hollow run terrarium --fault greedy").err, HasSubstr("at tick 26:"));
  EXPECT_THAT(shell("hollow sweep s.toml --out a").err, HasSubstr("at tick 26:"));
  EXPECT_THAT(column("a/results.csv", "tick"), ElementsAre("26"));
}

TEST_F(SweepCommand, ReportsAFailedRunAndFinishesTheOthers) {
  write("s.toml",
        "scenario = 'terrarium'\nticks = 300\n[vary]\nworld.fault = ['unpaid', "
        "'none']\nspecies.moss.founders = [3, 900]");
  const Ending ending = shell("hollow sweep s.toml --out a");
  EXPECT_EQ(ending.status, 3);
  EXPECT_THAT(ending.err, HasSubstr("run 0 failed: the audit failed: the minerals book"));
  EXPECT_THAT(ending.err, HasSubstr("run 3 failed: species.moss.founders is 900"));
  EXPECT_THAT(column("a/results.csv", "status"), ElementsAre("failed", "failed", "done", "failed"));
}

}  // namespace
}  // namespace hollow::test
