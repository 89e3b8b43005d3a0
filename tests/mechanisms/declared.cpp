// This program also has the four declarations of examples/mechanisms, each in a file of its own.

#include <nlohmann/json.hpp>

#include "hollow/creatures/brain/brain.hpp"
#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/io/scenario_file.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/io/tables/census_table.hpp"
#include "hollow/lab/replay/inspection.hpp"
#include "hollow/lab/run.hpp"
#include "hollow/lab/steering.hpp"
#include "hollow/lab/trial.hpp"
#include "hollow/render/scene.hpp"
#include "support/forgery.hpp"
#include "support/program.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

Scenario snowy(const std::vector<Override>& changes = {}) {
  return load_scenario(source_path("examples/mechanisms/snowy.toml"), changes);
}

World after(int ticks, const Scenario& scenario = snowy(), Compute compute = {}) {
  World world(scenario, compute);
  world.step(ticks);
  return world;
}

std::map<std::string, double> census_of(const World& world) {
  const Census census = world.census();
  census.audit();
  std::map<std::string, double> row;
  const std::vector<CensusValue> values = census_values(census, world.parameters());
  for (std::size_t place = 0; const std::string& name : census_columns(census, world.parameters()))
    row[name] = values[place++].value;
  return row;
}

std::int64_t first_browser(const World& world) {
  const Herd herd = gathered(world.state().herds);
  return herd.id.at(std::ranges::find(herd.kind, 0) - herd.kind.begin());
}

TEST(Declared, ShowInTheCensusAndTheBooks) {
  const std::map<std::string, double> row = census_of(after(900));
  EXPECT_NEAR(row.at("fat.mean.browser"), 0.25, 0.1);
  EXPECT_GT(row.at("fat.sd.browser"), 0.001);
  EXPECT_FALSE(row.contains("fat.mean.hunter"));
  EXPECT_GT(row.at("out.energy.digging"), 0);
  EXPECT_GT(row.at("in.water.snowfall"), row.at("total.snow"));
  EXPECT_GT(row.at("total.snow"), 0);
  EXPECT_NEAR(
      census_of(after(1, snowy({{"kinds.browser.litter_cost", "1"}}))).at("out.energy.seeing") -
          census_of(after(1, snowy({{"kinds.browser.litter_cost", "0"}}))).at("out.energy.seeing"),
      census_of(after(0)).at("creatures.browser"), 5);
}

TEST(Declared, GiveOneHistoryOnAnyThreadsAndInstructionSet) {
  const std::string digest = after(600, snowy(), {.threads = 1}).digest();
  for (const int threads : {2, 3})
    EXPECT_EQ(after(600, snowy(), {.threads = threads}).digest(), digest);
  for (const Simd simd : Simd::available())
    EXPECT_EQ(after(600, snowy(), {2, simd}).digest(), digest);
}

TEST(Declared, LeaveAValleyThatDoesNotNameThemAsItWas) {
  const World released =
      load_snapshot(source_path("tests/data/released/run-format-1/final.hollow"));
  EXPECT_EQ(released.digest(), nlohmann::json::parse(contents(source_path(
                                   "tests/data/released/run-format-1/summary.json")))["digest"]
                                   .get<std::string>());
  EXPECT_THAT(scenario_text(released.scenario()),
              Not(testing::ContainsRegex("snow|\nfat|litter_cost|dig]")));
  EXPECT_THAT(refusal_of([] { load_scenario("valley", std::array{Override{"snow.melt", "0.5"}}); }),
              HasSubstr("has no effect, since world.processes lacks \"snow\""));
  EXPECT_THAT(refusal_of([] { snowy({{"kinds.hunter.fat_mutation", "0.5"}}); }),
              HasSubstr("the kind has no fat"));
  EXPECT_THAT(
      refusal_of([] { snowy({{"kinds.hunter.senses", "['fan', 'liter']"}}); }),
      testing::AllOf(HasSubstr("kinds.hunter.senses names \"liter\""), HasSubstr("litter")));
}

TEST(Declared, CarryOnFromASnapshot) {
  World world = world_from(snapshot_of(after(300)));
  world.step(300);
  EXPECT_EQ(world.digest(), after(600).digest());
}

TEST(Declared, ShowInTheInspectorAndOnTheMap) {
  World world = after(200);
  world.step();
  const Json creature = inspect_creature(world, first_browser(world));
  EXPECT_EQ(creature["traits"].back()["name"], "fat");
  EXPECT_EQ(creature["traits"].back()["founders"], 0.25);
  const auto x = creature["x"].get<int>();
  const auto y = creature["y"].get<int>();
  EXPECT_EQ(creature["senses"][0]["columns"]["underfoot"],
            std::min(kFull, static_cast<int>(world.state().ground.litter(x, y).units())));
  EXPECT_EQ(creature["choices"][0]["name"], "dig");
  EXPECT_TRUE(creature["ledger"].contains("acting"));
  EXPECT_GT(inspect_cell(world, x, y)["grids"]["snow"], 0);

  const auto picture = [&] {
    return render({world.state(), world.parameters(), layer_named("snow", world.parameters())},
                  {world.state().extent().region(), 2}, Workers())
        .digest();
  };
  const std::string before = picture();
  world.step(64);
  EXPECT_NE(picture(), before);
}

TEST(Declared, FollowAChangeAndAnOrder) {
  World world = after(0);
  const std::array ids = {first_browser(world)};
  EXPECT_EQ(creature_in(world, ids[0]).value_or(Creature{}).capacity.units(), 150);
  world.intervene(events_for(world, std::array{Override{"kinds.browser.fat", "0.5"}}));
  EXPECT_EQ(creature_in(world, ids[0]).value_or(Creature{}).capacity.units(), 180);
  EXPECT_THAT(
      refusal_of([&] { events_for(world, std::array{Override{"kinds.hunter.fat", "0.5"}}); }),
      HasSubstr("cannot change once"));

  const auto digging = [](std::int16_t choice) {
    World own = after(0, snowy({{"kinds.browser.founders", "1"}}));
    steer(own, std::array{first_browser(own)}, std::array{Action{}}, {}, std::array{choice});
    return census_of(own).at("out.energy.digging");
  };
  EXPECT_EQ(digging(0), 0);
  EXPECT_NEAR(digging(9), 0.05, 1e-6);
  EXPECT_GT(run_trial(after(100), {.ticks = 20}, 1).at(0).intake.at(Treatment::evolved).mean, 0);
}

TEST(Declared, ASenseIsMirroredAndAnActionIsNot) {
  const Kind kind = snowy().parameters.kinds.front();
  const Anatomy anatomy(kind);
  int turns = 0;
  for (std::int64_t id = 0; id < 40; ++id) {
    const Genome genome = founder_genome({}, anatomy.wiring, Dice(1, 0), id);
    const auto answer = [&](std::array<std::int16_t, kSenseRowPadding> litter) {
      const Senses row{};
      Mind mind{genome.get(), {}};
      std::pair<Action, std::int16_t> chosen{};
      Brain(kind, {}).decide_all({&row, 1}, {&mind, 1}, {&chosen.first, 1},
                                 {{litter.data(), kSenseRowPadding}, {&chosen.second, 1}});
      return std::pair(int{chosen.first.turn}, int{chosen.second});
    };
    const auto [turn, dig] = answer({250, 90, 0});
    EXPECT_EQ(answer({0, 90, 250}), std::pair(-turn, dig));
    turns += static_cast<int>(turn != 0 && dig != 0);
  }
  EXPECT_GT(turns, 10);
}

/// What a release that lacked these declarations would have saved, had its scenario named them.
TEST(Declared, WhatASnapshotLacksTakesItsDefault) {
  const World old =
      after(200, load_scenario("valley", std::array{Override{"world.width", "64"},
                                                    Override{"world.height", "64"},
                                                    Override{"kinds.browser.instinct", "1"}}));
  const std::string file = snapshot_of(old);
  Unpacker content(file);
  const auto take = [&](std::size_t bytes) {
    std::string text(bytes, '\0');
    content.read(std::as_writable_bytes(std::span(text)));
    return text;
  };
  std::uint64_t size = 0;
  content.read(std::as_writable_bytes(std::span(&size, 1)));
  nlohmann::json header = nlohmann::json::parse(take(size));
  header["scenario"] = scenario_text(snowy());
  std::string body = header.dump();
  size = body.size();
  body.insert(0, reinterpret_cast<const char*>(&size), sizeof size);
  for (const nlohmann::json& field : header["fields"]) body += take(field["bytes"]);

  World world = world_from(packed(body));
  EXPECT_EQ(census_of(world).at("fat.mean.browser"), 0.25);
  EXPECT_EQ(census_of(world).at("total.snow"), 0);
  // The new links have no weight, so every brain still chooses as it did.
  World same(old.scenario(), old.state());
  ASSERT_EQ(world.observe().size(), same.observe().size());
  for (int place = 0; place < same.observe().size(); ++place) {
    EXPECT_EQ(world.observe().action(place), same.observe().action(place));
    EXPECT_EQ(world.observe().declared_actions(place)[0], 0);
  }
  world.step(100);
  world.census().audit();
}

class DeclaredStock : public InFolder {};

TEST_F(DeclaredStock, KeepsTraitsAndLinksByName) {
  const World source = after(600);
  save_snapshot(path("snowy.hollow"), source);
  const auto stocked = [&](const std::string& snapshot) {
    return std::vector<Override>{{"kinds.browser.stock", snapshot}};
  };
  const Scenario heir = snowy(stocked(path("snowy.hollow")));
  EXPECT_THAT(heir.parameters.kinds[0].genomes,
              testing::ContainsRegex(",fat=0\\.[0-9]+,litter.left=[0-9a-f]{16},"));
  const Creature first = creature_in(source, first_browser(source)).value_or(Creature{});
  const Creature founder = creature_in(World(heir), 1).value_or(Creature{});
  const int weights = Anatomy(heir.parameters.kinds[0]).wiring.weights();
  EXPECT_EQ(founder.declared, first.declared);
  EXPECT_TRUE(std::ranges::equal(std::span(founder.genome.get(), weights),
                                 std::span(first.genome.get(), weights)));

  // Into a kind that lacks them, and from a release that did.
  after(50, load_scenario("valley", stocked(path("snowy.hollow")))).census().audit();
  const World grafted(snowy(stocked(source_path("tests/data/released/format-1.hollow"))));
  EXPECT_EQ(census_of(grafted).at("fat.mean.browser"), 0.25);
}

TEST(Declared, AKindHasOnlyWhatItLists) {
  const Scenario lame = snowy({{"kinds.browser.senses", "litter"},
                               {"kinds.browser.actions", "turn, thrust"},
                               {"kinds.hunter.founders", "0"}});
  World world = after(100, lame);
  const std::vector<std::string> links = world.state().schema.anatomies[0].wiring.names();
  EXPECT_EQ(links.size(), 20);
  EXPECT_THAT(links, testing::AllOf(Contains("litter.left"), Not(Contains("fan.4.plant"))));
  EXPECT_EQ(world.observe().senses(0).rays, Fan{});
  EXPECT_EQ(world.observe().senses(0).moisture, Smell{});
  EXPECT_EQ(census_of(world).at("out.energy.biting"), 0);
  EXPECT_EQ(world_from(snapshot_of(world)).digest(), world.digest());
}

}  // namespace
}  // namespace hollow::test
