
#include "support/program.hpp"

#include <format>

namespace hollow::test {
namespace {

using Plant = InFolder;

std::string shown(const Json& number) { return std::format("{:.4f}", number.get<double>()); }

/// Some columns of the row for a tick, to the digits of the reference.
std::string row_at(const Json& result, int tick, const std::vector<std::string>& columns) {
  std::string text;
  for (const Json& row : result["rows"]) {
    for (const std::string& column : columns)
      text += row["tick"] == tick ? "," + shown(row[column]) : "";
  }
  return text;
}

TEST_F(Plant, ReproducesEveryReferenceRow) {
  const std::map<std::string, Json> runs = {{"2.5", hollow("plant --ticks 300")},
                                            {"1.2", hollow("plant --ticks 300 --water 1.2")}};
  const std::vector<std::string> lines =
      split(contents(source_path("tests/data/plant-budget.csv")), '\n');
  ASSERT_EQ(lines.size(), 29);
  for (const std::string& line : std::span(lines).subspan(1)) {
    const std::vector<std::string> cells = split(line, ',');
    EXPECT_EQ(cells[0] + "," + cells[1] +
                  row_at(runs.at(cells[0]), std::stoi(cells[1]),
                         {"caught", "drawn", "paid", "grown", "mass"}),
              line);
  }
}

TEST_F(Plant, ReproducesTheCeilingsAndStalls) {
  const auto figures = [&](const std::string& options) {
    const Json result = hollow("plant --ticks 300" + options);
    return std::format("{} {} {}", shown(result["ceiling"]), result["stall_tick"].dump(),
                       shown(result["stall_mass"]));
  };
  EXPECT_EQ(figures(""), "150.0000 283 149.5100");
  EXPECT_EQ(figures(" --water 1.2"), "100.0000 263 99.5124");
  EXPECT_TRUE(hollow("plant")["stall_tick"].is_null());
  EXPECT_THAT(shell("hollow plant").out, HasSubstr("No stall within 100 ticks"));
  EXPECT_THAT(shell("hollow plant --ticks 1").out, HasSubstr("No stall within 1 tick:"));
}

TEST_F(Plant, ListsTheFirstFourTicksEachMultipleAndTheLast) {
  std::vector<int> ticks;
  const Json result = hollow("plant --ticks 25");
  for (const Json& row : result["rows"]) ticks.push_back(row["tick"]);
  EXPECT_THAT(ticks, testing::ElementsAre(1, 2, 3, 4, 10, 20, 25));
}

TEST_F(Plant, ReproducesTheFormsWithPinnedFrames) {
  std::vector<std::string> forms;
  const Json result = hollow("plant --mode form --ticks 300");
  for (const Json& form : result["forms"]) {
    forms.push_back(std::format(
        "{} {} {} {} {} {} {} {}", form["generation"].dump(), form["tick"].dump(),
        shown(form["mass"]), form["cost"].get<double>(), form["segments"].dump(),
        form["width"].dump(), form["height"].dump(), form["digest"].get<std::string>()));
  }
  EXPECT_THAT(forms,
              testing::ElementsAre("0 0 1.0000 1 1 0 3 3434d88cc0f260fa1aaf55508e2c8f3c",
                                   "1 2 6.9004 5 5 4 9 09fd067e67377527bbfd650b0ec4e4d2",
                                   "2 9 25.7716 25 25 14 27 b50b58b7fb3c42308624d27b5694fa84",
                                   "3 89 125.3222 125 125 41 81 fd998c98af4e48c68677347458afd300"));
  EXPECT_THAT(shell("hollow plant --mode form").out,
              HasSubstr("Generation 4 costs 625 g, above the ceiling"));
}

TEST_F(Plant, ReproducesTheRunaway) {
  const Json result = hollow("plant --mode runaway --ticks 120");
  const std::vector<std::string> columns = {"share", "caught", "paid", "grown", "mass"};
  EXPECT_EQ(row_at(result, 1, columns), ",0.0500,0.6000,0.0200,0.5800,1.5800");
  EXPECT_EQ(row_at(result, 4, columns), ",0.1972,2.3666,0.0789,2.2877,6.2320");
  EXPECT_EQ(row_at(result, 20, columns), ",2.9373,4.1667,1.1749,2.9918,61.7372");
  EXPECT_EQ(row_at(result, 120, columns), ",9.4248,4.1667,3.7699,0.3968,188.8918");
  EXPECT_EQ(row_at(result, 20, {"of_light"}), ",0.3472");
  EXPECT_EQ(result["share_passed_tick"], 9);
  EXPECT_EQ(shown(result["ceiling"]), "208.3333");
  EXPECT_GT(hollow("plant --mode runaway --water 50")["rows"].back()["of_light"], 1)
      << "on wet ground it takes more than lands";
}

TEST_F(Plant, HasNoCeilingWithNoUpkeep) {
  EXPECT_TRUE(hollow("plant --upkeep 0 --shot a.png")["ceiling"].is_null());
  EXPECT_THAT(shell("hollow plant --upkeep 0").out, HasSubstr("there is no ceiling"));
  EXPECT_EQ(hollow("plant --thirst 0 --water 0")["ceiling"], 150);
}

TEST_F(Plant, RefusesWhatMakesNoSense) {
  for (const std::string option :
       {"--catch 1.5", "--share -0.1", "--light -1", "--water nan", "--mass x", "--every 0",
        "--ticks -1", "--upkeep 2", "--grammar 'F[F'", "--shot notes.txt"}) {
    EXPECT_THAT(refusal("plant " + option), HasSubstr(option.substr(0, option.find(' '))));
  }
  EXPECT_THAT(refusal("plant --ticks 100000000 --every 1"), HasSubstr("raise --every"));
  EXPECT_THAT(refusal("plant --upkeep 0 --ticks 1000000 --every 1000"),
              HasSubstr("the most that a cell holds"));
}

TEST_F(Plant, DrawsEachModeAndAnySpecies) {
  for (const std::string options : {"--mode budget", "--mode runaway", "--mode form",
                                    "--mode form --species tree", "--light 0 --mass 0"}) {
    hollow("plant --shot shot.png " + options);
    EXPECT_THAT(read("shot.png"), testing::StartsWith("\x89PNG")) << options;
    std::filesystem::remove(path("shot.png"));
  }
}

}  // namespace
}  // namespace hollow::test
