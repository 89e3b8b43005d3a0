#include "hollow/io/scenario/map_file.hpp"
#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/io/scenario_file.hpp"
#include "hollow/io/tables/census_table.hpp"
#include "support/property.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

using testing::HasSubstr;

TEST(ScenarioFile, NamesTheFileLineAndKeyOfAMistake) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"[world]\nwidht = 9",
       "test.toml:2: unknown key world.widht; the nearest valid key is world.width"},
      {"seed = 9", "test.toml:1: unknown key seed; the nearest valid key is world.seed"},
      {"[wrold]\nseed = 9", "the nearest valid key is world.seed"},
      {"[kinds.browsers]\nsight = 9",
       "test.toml:2: unknown key kinds.browsers.sight; the nearest valid key is "
       "kinds.browser.sight"},
      {"[species.gras]\nshare = 0.1", "the nearest valid key is species.grass.share"},
      {"[kinds.browser]\n\nsight = 65",
       "test.toml:3: kinds.browser.sight is 65, but must be a whole number from 1 to 64"},
      {"kinds.browser.sight = 2.5", "is 2.5, but must be a whole number"},
      {"kinds.browser.sight = '8'", "is \"8\", but must be a whole number"},
      {"kinds.browser.sight = true", "is true, but must be"},
      {"kinds.browser.sight = [1]", "is a list, but must be"},
      {"kinds.browser.sight.x = 1", "kinds.browser.sight is a table"},
      {"kinds.browser.diet = 'rocks'", R"(must be "plants" or "creatures")"},
      {"climate.light = nan", "climate.light is nan"},
      {"\nspecies.moss.wettest = 0.1", "test.toml:2: species.moss.driest (0.68) is above"},
      {"\nspecies.moss.grammar = 'F['", "test.toml:2: species.moss.grammar"},
      {"\nspecies.moss.generations = 16", "test.toml:2: species.moss.grammar"},
      {"\nspecies.moss.colour = 'green'", "test.toml:2: species.moss.colour"},
      {"world.width = 16384\nworld.height = 16384", "the area at most 8192x8192"},
      {"[world\n", "test.toml:1: this is not valid TOML"},
      {"climate.light = 1,5", "climate.light = 1,5"},
      {"species.fern.like = 'oak'", "there is no species \"oak\""},
      {"species.'a;b'.share = 0.1", "no semicolon"},
      {"[events]\ntick = 1", "[[events]]"},
      {"model = 999", "use a newer release"},
      {std::string("\xFF\xFE[\0w\0", 6), "UTF-16"},
  };
  for (const auto& [toml, message] : cases)
    EXPECT_THAT(refusal_of([&] { scenario_of(toml); }), HasSubstr(message));
}

TEST(ScenarioFile, RefusesAKeyNestedDeepEnoughToExhaustTheStack) {
  std::string key;
  for (int depth = 0; depth < 200'000; ++depth) key += "a.";
  EXPECT_THAT(refusal_of([&] { scenario_of(key + "a = 1"); }), HasSubstr("dots"));
}

TEST(ScenarioFile, ReadsTheSameHoweverItWasSaved) {
  const std::string clean =
      scenario_text(scenario_of("[world]\nwidth = 40\n[climate]\nlight = 10.0\nrain = 0.0\n"));
  for (const char* saved :
       {"\xEF\xBB\xBF[world]\r\nwidth = 40\r\n[climate]\r\nlight = 10.0\r\nrain = 0\r\n\r\n\r\n",
        "climate = { light = 10, rain = -0.0 }\n\tworld.width=4e1   # four "
        "tens\n[soil]\n[species]"}) {
    EXPECT_EQ(scenario_text(scenario_of(saved)), clean);
  }
}

TEST(ScenarioFile, PrintsWhatItReadsBackExactly) {
  for_all(20, [](Draw& /*draw*/) {
    Scenario scenario = busy_valley(R"(
      species."St. John's \"wort\", é".like = "moss"
      events = [{ type = "set", year = 0.1, key = "soil.rot", value = 1e-7 }, { type = "add", tick = 3, kind = "hunter", x = 2 }]
    )");
    Draw::scramble(scenario.parameters.soil.settings());
    Draw::scramble(scenario.parameters.kinds[0].settings());
    const Scenario again = scenario_of(scenario_text(scenario));
    return scenario_text(again) == scenario_text(scenario) &&
           again.parameters.soil.rot == scenario.parameters.soil.rot && again.events.size() == 2 &&
           again.parameters.plants.species.size() == 5;
  });
}

TEST(ScenarioFile, AddsSpeciesAndKindsAsRows) {
  World world(busy_valley(R"(
    species.fern = { like = "moss", founders = 40, share = 0.02 }
    species.grass2.founders = 10
    kinds.wolf = { like = "hunter", founders = 6, mass = 90 }
    kinds.vole.founders = 8
  )"));
  EXPECT_EQ(world.parameters().plants.species[0].thirst, 12);
  EXPECT_EQ(world.census().species[0].living, 40);
  EXPECT_EQ(world.census().kinds[3].living, 6);
  world.step(200);
  EXPECT_GT(world.census().kinds[2].vitals.births, 8);
  EXPECT_NO_THROW(world.census().audit());
}

TEST(ScenarioFile, OverridesNeedNoQuotesAndComeLast) {
  const std::array overrides = {
      Override::parse("world.width = 20"), Override::parse("kinds.browser.diet=creatures"),
      Override::parse("soil.rot=.01"), Override::parse("kinds.wolf.like=hunter")};
  const Parameters parameters = load_scenario("terrarium", overrides).parameters;
  EXPECT_EQ(parameters.world.width, 20);
  EXPECT_EQ(parameters.kinds[0].diet, Diet::creatures);
  EXPECT_EQ(parameters.soil.rot, 0.01);
  EXPECT_EQ(parameters.kinds[2].mass, 60);
}

TEST(MapFile, ReadsTheSameHoweverItWasSaved) {
  const Survey clean = parse_map("#~#\n.o.\n", "map");
  EXPECT_EQ(clean.map(1, 0), Terrain::water);
  EXPECT_EQ(clean.plants(1, 1), 1);
  for (const char* saved :
       {"\xEF\xBB\xBF#~#\r\n.o.\r\n\r\n", "#~#\r.o.", "\n  #~# \n  .o.\t\n \n"}) {
    EXPECT_EQ(parse_map(saved, "map").map, clean.map);
  }
}

TEST(MapFile, NamesTheLineOfAMistake) {
  const auto refusal = [](const char* map) { return refusal_of([&] { parse_map(map, "map"); }); };
  EXPECT_EQ(refusal("###\n#.\n###"), "map:2: this row has 2 cells, but the first has 3");
  EXPECT_THAT(refusal("###\n#x#"), HasSubstr("map:2: cell 2 is 'x'"));
  EXPECT_THAT(refusal("###\n\n###"), HasSubstr("map:2: a blank line"));
  EXPECT_THAT(refusal("\n"), HasSubstr("empty"));
  EXPECT_THAT(refusal_of([] { scenario_of("world.map = 'm'\nworld.width = 9", "...\n"); }),
              HasSubstr("test.toml:2: world.map is 3x1"));
}

TEST(MapFile, PlantsWhatItDrawsInPlaceOfFoundersByDensity) {
  const World world(scenario_of("world.map = 'm'", "o........\n....o....\n.........\n"));
  EXPECT_EQ(std::ranges::count(world.state().stand.species, kBare), 25);
  EXPECT_NE(world.state().stand.species(4, 1), kBare);
}

TEST(CensusTable, KeepsANameAsText) {
  const World world(busy_valley(R"(species.'=HYPERLINK("x"),@1'.like = "moss")"));
  const std::string header = census_header(world.census(), world.parameters());
  EXPECT_THAT(header,
              testing::StartsWith(R"(tick,year,"plants.=HYPERLINK(""x""),@1",plants.grass,)"));
}

}  // namespace
}  // namespace hollow::test
