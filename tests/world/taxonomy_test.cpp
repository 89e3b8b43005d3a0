#include <gmock/gmock.h>

#include <set>

#include "hollow/io/scenario_file.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/lab/runs/natural_history.hpp"
#include "hollow/lab/trial.hpp"
#include "hollow/world/integrity.hpp"
#include "support/program.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

using testing::ElementsAre;

/// A herd that stands still, whose tastes a test sets by hand between reviews.
class Reviews : public testing::Test {
 protected:
  Reviews() : world(staged()) {}

  static World staged() {
    Stage stage(field_of(20, 20), {"world.processes=taxonomy", "kinds.browser.taste=0",
                                   "kinds.browser.reproduction=sexual",
                                   "kinds.browser.mate_gap=0.2", "kinds.browser.lifespan=100000"});
    for (int one = 0; one < 200; ++one) stage.place(Stage::kBrowser, one % 20, 0.1 * one);
    return stage.start();
  }

  /// Gives each creature the taste of its id, runs a review, and returns each species' number
  /// alive.
  std::vector<std::int64_t> review(const std::function<double(std::int64_t)>& taste_of) {
    State state = world.state();
    for (Herd& herd : state.herds) {
      for (int index = 0; index < herd.size(); ++index)
        herd.declared[state.schema.column("taste")][index] =
            nearest_whole(taste_of(herd.id[index]) * kTraitParts);
    }
    world = World(world.scenario(), std::move(state));
    world.control("browser", std::make_shared<Puppet>(Action{}));
    world.step(512);
    std::vector<std::int64_t> living;
    for (const CreatureSpecies& species :
         world.census().creature_species.value_or(std::vector<CreatureSpecies>()))
      living.push_back(species.living);
    return living;
  }

  [[nodiscard]] const Taxonomy& taxonomy() const { return world.state().taxonomy; }

  World world;
};

TEST_F(Reviews, FindThatSpeciesSplitMergeAndDieOut) {
  EXPECT_THAT(review([](auto /*id*/) { return 0.98; }), ElementsAre(200));
  EXPECT_THAT(review([](auto id) { return id <= 50 ? 0.3 : 0.98; }), ElementsAre(150, 50));
  EXPECT_THAT(review([](auto id) { return id <= 50 ? 0.02 : 0.98; }), ElementsAre(200));
  world.intervene(std::array{Event{.type = EventType::remove, .kind = "browser"}});
  EXPECT_THAT(review({}), ElementsAre());
  using enum Headline;
  EXPECT_THAT(
      taxonomy().news | std::views::transform(&NewsItem::what) | std::ranges::to<std::vector>(),
      ElementsAre(founded, arose, merged, died_out));
  const hollow::Json all = all_species_json(world);
  EXPECT_EQ(all[1]["parent"], all[0]["name"]);
  EXPECT_EQ(all[1]["merged_into"], all[0]["name"]);
  EXPECT_EQ(all[1]["origin_tick"], 519);
  EXPECT_EQ(all[1]["end_tick"], 1031);
}

TEST_F(Reviews, MakeNoSpeciesOfASmearOrOfAFewStrays) {
  EXPECT_THAT(review([](auto id) { return static_cast<double>(id) / 201; }), ElementsAre(200));
  EXPECT_THAT(review([](auto id) { return id < 20 ? 0.5 : 0.0; }), ElementsAre(200));
}

TEST_F(Reviews, MoveAStrayToTheSpeciesThatItCanBreedWith) {
  review([](auto /*id*/) { return 0.0; });
  review([](auto id) { return id <= 50 ? 0.3 : 0.0; });
  EXPECT_THAT(review([](auto id) { return id <= 53 ? 0.3 : 0.0; }), ElementsAre(147, 53));
}

TEST(Taxonomy, KeepsToItsBoundsAndKeepsItsTreeWhole) {
  Taxonomy taxonomy;
  std::set<std::string> names;
  const std::int64_t root = taxonomy.add({});
  for (std::int64_t tick = 1, last = root; tick <= 5000; ++tick) {
    const std::int64_t next = taxonomy.add({.parent = last, .origin = tick});
    ASSERT_NE(next % Encounters::kSlots, root);
    if (last != root) taxonomy.find(last)->end = tick + tick % 7;
    taxonomy.report({.tick = tick});
    names.insert(taxonomy.name_of(last = next));
  }
  EXPECT_EQ(names.size(), 5000);
  EXPECT_EQ(taxonomy.taxa.size(), Taxonomy::kMostTaxa);
  EXPECT_EQ(taxonomy.news.size(), Taxonomy::kMostNews);
  for (const Taxon& taxon : std::span(taxonomy.taxa).subspan(1))
    ASSERT_NE(taxonomy.find(taxon.parent), nullptr);
}

TEST(Taxonomy, ChangesNothingThatACreatureDoesAndCountsEveryMeal) {
  const std::string digestible = "species.scrub.nourishment = 1\nspecies.tree.nourishment = 1\n";
  Scenario scenario = busy_valley(digestible);
  World plain(scenario);
  scenario.parameters.world.processes = "fire, taxonomy";
  World named(scenario);
  Total eaten = 0;
  for (World* world : {&plain, &named}) world->step(60);
  const Herd young = gathered(named.state().herds);
  ASSERT_EQ(named.census().kinds[0].vitals.births, named.census().kinds[0].living);
  for (int index = 0; index < young.size(); ++index)
    eaten += young.kind[index] == 0 ? young.eaten[index].total() : 0;
  double grazed = 0;
  for (const hollow::Json& link : food_web_json(named)) grazed += link["grams"].get<double>();
  EXPECT_NEAR(grazed, units_of(eaten), 0.1);

  for (World* world : {&plain, &named}) world->step(340);
  EXPECT_EQ(gathered(named.state().herds).x, gathered(plain.state().herds).x);
  std::int64_t kills = 0;
  for (const Meal& meal : named.state().taxonomy.meals) kills += meal.kills;
  std::int64_t killed = 0;
  for (const Population& kind : named.census().kinds)
    killed += kind.vitals.deaths[std::to_underlying(Cause::hunter)];
  EXPECT_GT(kills, 0);
  EXPECT_EQ(kills, killed);
  EXPECT_TRUE(std::ranges::contains(named.state().taxonomy.news, Headline::first_meat_eater,
                                    &NewsItem::what));
}

World web_after(int ticks) {
  World world(load_scenario(source_path("tests/data/golden/web.toml")));
  world.step(ticks);
  return world;
}

TEST(Taxonomy, IsInTheDigestAndIsCheckedWhenRead) {
  const World world = web_after(600);
  const std::vector<std::function<void(Taxonomy&)>> harms = {[](Taxonomy& one) { one.taxa.back().kind = 9; },
                                                             [](Taxonomy& one) { one.taxa.front().end = 5; },
                                                             [](Taxonomy& one) { one.meals.back().plant = 9; },
                                                             [](Taxonomy& one) { one.news.back().x = 64; },
                                                             [](Taxonomy& one) { one.last_number = 1; },
                                                             [](Taxonomy& one) { one.news_count = 0; }};
  for (const auto& harm : harms) {
    State state = world.state();
    harm(state.taxonomy);
    EXPECT_NE(digest_of(state, world.parameters(), Workers()), world.digest());
    EXPECT_THAT(refusal_of([&] {
                  check_integrity(state, SortedHerd(state, Workers()), world.parameters());
                }),
                HasSubstr("impossible"));
  }
}

class FoodWeb : public InFolder {
 protected:
  FoodWeb() { write("web.toml", contents(source_path("tests/data/golden/web.toml"))); }
};

TEST_F(FoodWeb, TablesAreThoseOfAnUnbrokenRunHoweverItIsResumed) {
  const Json whole = hollow("run web.toml --ticks 1100 --out whole");
  hollow("run web.toml --ticks 0 --out parts");
  for (const char* more : {"250", "50", "219", "1", "580"})
    hollow(std::string("resume parts --ticks ") + more);
  for (const std::string table : {"species.csv", "food_web.csv", "news.csv"})
    EXPECT_EQ(read("parts/" + table), read("whole/" + table)) << table;
  for (const char* what :
       {"0,founded,", "300,founded,", ",arose,", ",great_fire,", ",first_meat_eater,"})
    EXPECT_THAT(read("whole/news.csv"), HasSubstr(what));
  EXPECT_THAT(read("whole/food_web.csv"),
              testing::ContainsRegex("\n1000,4,[A-Za-z]+,grass,plant,"));

  std::int64_t living = 0;
  for (const Json& species : whole["creature_species"]) {
    living += species["living"].get<std::int64_t>();
    EXPECT_THAT(read("whole/species.csv"),
                HasSubstr("\n1100," + species["name"].get<std::string>()));
    double shares = 0;
    for (const Json& share : species["diet"]) shares += share.get<double>();
    EXPECT_TRUE(shares == 0 || std::abs(shares - 1) < 1e-9);
  }
  for (const Json& count : whole["creatures"]) living -= count.get<std::int64_t>();
  EXPECT_EQ(living, 0);
}

TEST_F(FoodWeb, TrialsScoreEachSpeciesAndKnockOutAnySense) {
  hollow("run web.toml --ticks 600 --out a");
  const Json trial = hollow("trial a --ticks 150 --share 0.5 --without fan,smell");
  for (const char* score : {"intake", "killed", "survival", "offspring"}) {
    for (const char* treatment : {"evolved", "unwary", "without", "rule"})
      EXPECT_TRUE(trial[score][treatment].is_number()) << score;
  }
  EXPECT_GT(trial["offspring"]["evolved"], trial["offspring"]["founders"]);
  EXPECT_GT(trial["intake"]["evolved"], trial["intake"]["without"]);
  EXPECT_NE(trial["intake"]["without"], trial["intake"]["blinded"]);
  EXPECT_GT(trial["species"].size(), 1);
  EXPECT_THAT(refusal("trial a --without sonar"), HasSubstr("\"sonar\", which is unknown"));
}

TEST(Trial, WithNothingChangedGivesTheValleysOwnFates) {
  Scenario scenario = small_valley(
      "kinds.browser.reproduction = 'sexual'\nfire.lightning = 0\nkinds.browser.frailty = 1");
  const World world(scenario);
  const std::vector<Entrant> entrants =
      run_living_garden(world, Treatment::evolved, {.share = 1, .ticks = 300}, Diet::plants);
  scenario.parameters.run.log = Log::lives;
  World same(scenario);
  same.step(300);
  int children = 0;
  for (const Entrant& entrant : entrants) {
    EXPECT_EQ(!entrant.death, creature_in(same, entrant.id).has_value());
    EXPECT_EQ(entrant.children, std::ranges::count_if(same.journal(), [&](const LifeEvent& one) {
                return !one.death && one.other == entrant.id;
              }));
    children += entrant.children;
  }
  EXPECT_GT(children, 10);
}

}  // namespace
}  // namespace hollow::test
