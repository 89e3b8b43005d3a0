#include <map>
#include <set>

#include "support/program.hpp"

namespace hollow::test {
namespace {

class Evolution : public InFolder {
 protected:
  using Row = std::map<std::string, std::string>;

  Json small_showcase(const std::string& options) {
    return hollow("run showcase --set world.width=64 --set world.height=64 " + options);
  }

  [[nodiscard]] std::vector<Row> table(const Path& name) const {
    const std::vector<std::string> lines = split(read(name), '\n');
    const std::vector<std::string> columns = split(lines.at(0), ',');
    std::vector<Row> rows;
    for (const std::string& line : std::span(lines).subspan(1)) {
      const std::vector<std::string> cells = split(line, ',');
      EXPECT_EQ(cells.size(), columns.size());
      Row& row = rows.emplace_back();
      for (std::size_t column = 0; column < columns.size(); ++column)
        row[columns[column]] = cells.at(column);
    }
    return rows;
  }
};

TEST_F(Evolution, ThePhylogenyFollowsTheStandard) {
  const Json summary = small_showcase("--ticks 1500 --out a");
  std::map<std::string, int> born = {{"[]", 0}};
  int living = 0;
  for (Row& row : table("a/phylogeny.csv")) {
    ASSERT_TRUE(born.contains(row["ancestor_list"])) << row["ancestor_list"];
    EXPECT_LE(born[row["ancestor_list"]], std::stoi(row["origin_time"]));
    EXPECT_TRUE(born.emplace("[" + row["id"] + "]", std::stoi(row["origin_time"])).second);
    living += static_cast<int>(row["destruction_time"].empty());
  }
  EXPECT_EQ(living,
            summary["creatures"]["browser"].get<int>() + summary["creatures"]["hunter"].get<int>());
}

TEST_F(Evolution, TheLogsAgreeWithTheCensus) {
  const Json summary =
      small_showcase("--ticks 600 --set run.log=lives --set run.follow=10 --out a");
  std::map<std::string, int> counts;
  for (Row& row : table("a/lives.csv")) ++counts[row["event"] + row["cause"] + row["kind"]];
  Row last = table("a/census.csv").back();
  EXPECT_EQ(counts["birthbrowser"], std::stoi(last["births.browser"]));
  EXPECT_EQ(counts["deathhunterbrowser"], std::stoi(last["deaths.hunter.browser"]));
  EXPECT_EQ(counts["killhunter"], counts["deathhunterbrowser"] + counts["deathhunterhunter"]);
  EXPECT_GT(counts["killhunter"], 10);
  EXPECT_NEAR(std::stod(last["mass.mean.browser"]), summary["traits"]["browser"]["mass"]["mean"],
              1e-4);
  std::set<int> ticks;
  for (Row& row : table("a/paths.csv")) {
    EXPECT_EQ(std::stoi(row["id"]) % 10, 0);
    ticks.insert(std::stoi(row["tick"]));
  }
  EXPECT_EQ(ticks.size(), 151);
}

TEST_F(Evolution, AKindsNameIsNeverAFormulaInATable) {
  write("s.toml",
        "world = { width = 20, height = 20 }\nrun = { log = 'lives', follow = 1 }\nkinds.'=1+1' = "
        "{ like = 'browser', founders = 2 }");
  hollow("run s.toml --ticks 4 --out a");
  for (const char* name : {"a/lives.csv", "a/paths.csv", "a/phylogeny.csv"})
    EXPECT_EQ(table(name).at(0)["kind"], "'=1+1");
}

TEST_F(Evolution, TheTrialShowsSkillInTheShowcaseFromTheStart) {
  small_showcase("--ticks 300 --out a");
  hollow("run --set world.width=64 --set world.height=64 --ticks 0 --out random");
  const std::string before = read("a/final.hollow");
  const Json trial = hollow("trial a --ticks 200 --against random");
  const Json& intake = trial["intake"];
  EXPECT_GT(intake["evolved"], 4 * intake["founders"].get<double>());
  EXPECT_GT(intake["evolved"], 4 * intake["visitors"].get<double>());
  EXPECT_GT(intake["evolved"], 1.3 * intake["blinded"].get<double>());
  EXPECT_GT(intake["rule"], 4 * intake["founders"].get<double>());
  EXPECT_NEAR(intake["evolved"].get<double>() / intake["rule"].get<double>(), 1, 0.25);
  EXPECT_GT(trial["kinds"]["hunter"]["intake"]["evolved"], 0);
  EXPECT_EQ(hollow("trial a --ticks 200 --against random --threads 3"), trial);
  EXPECT_EQ(read("a/final.hollow"), before);
}

TEST_F(Evolution, ATrialNeedsCreatures) {
  hollow("run terrarium --set kinds.browser.founders=0 --ticks 1 --out a");
  EXPECT_THAT(refusal("trial a"), HasSubstr("no creature is alive"));
}

TEST_F(Evolution, AKindIsFoundedFromAnotherRunWhichItThenDoesNotNeed) {
  const Json source = small_showcase("--ticks 200 --out old");
  write("mine/s.toml",
        "world = { width = 40, height = 40 }\nkinds.browser.stock = '../old/final.hollow'");
  const Json founded = hollow("run mine/s.toml --ticks 0 --out a");
  EXPECT_NEAR(founded["traits"]["browser"]["mass"]["mean"],
              source["traits"]["browser"]["mass"]["mean"], 1);
  EXPECT_THAT(refusal("run mine/s.toml --set kinds.browser.neurons=16"),
              HasSubstr("kinds.browser.neurons is 16"));
  std::filesystem::remove_all(path("old"));
  EXPECT_EQ(hollow("run a/scenario.toml")["digest"], founded["digest"]);
  EXPECT_THAT(refusal("run mine/s.toml"), HasSubstr("s.toml:2: kinds.browser.stock: cannot read"));
}

TEST_F(Evolution, ATrialCountsEachCreatureOnce) {
  const Json living = hollow("run paddock --ticks 100 --out p")["creatures"];
  const Json trial = hollow("trial p --ticks 100 --share 1 --replicates 20");
  EXPECT_EQ(trial, hollow("trial p --ticks 100 --share 1 --replicates 1"));
  EXPECT_EQ(hollow("trial p --ticks 100 --replicates 20")["sample"], living["browser"]);
  ASSERT_EQ(living["hunter"], 1);
  EXPECT_EQ(trial["kinds"]["hunter"]["intervals"]["evolved"], nullptr);
}

TEST_F(Evolution, NoNameIsReadAsMissing) {
  hollow(
      "run --set world.width=128 --set world.height=128 --set kinds.NA.like=hunter --ticks 0 --out "
      "a");
  std::set<std::string> names;
  for (Row& row : table("a/phylogeny.csv")) names.insert({row["lineage"], row["kind"]});
  EXPECT_THAT(names, testing::IsSupersetOf({"Nonen", "'NA"}));
}

}  // namespace
}  // namespace hollow::test
