// Every declared parameter, given in every way, either changes the history or is refused.

#include <format>

#include "hollow/io/scenario_file.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/lab/run.hpp"
#include "hollow/lab/sweep/sweep.hpp"
#include "hollow/render/scene.hpp"
#include "hollow/world/scenario/idle_settings.hpp"
#include "support/program.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

constexpr int kLength = 520;

/// Small, and so quick that each rule has its turn within the length.
constexpr std::string_view kLively = R"(
  run.ticks = 520
  events = [{ type = "fire", tick = 50, x = 6, y = 4, width = 28, height = 2 }]
  climate = { year = 200, light = 30 }
  fire = { lightning = 4e-5, spread = 0.1, damp = 0.9 }
  plants.germination = 0.012
  [species]
  grass.seeding = 0.01
  moss.founders = 0
  scrub.founders = 0
  tree = { seeding = 0.01, shade = 0.3 }
)";

/// Values far from a setting's own, as they would be typed.
std::vector<std::string> others_for(const Setting& setting) {
  const Allowed& allowed = setting.allowed;
  if (!allowed.words.empty())
    return {spelled(std::string(allowed.words.front())),
            spelled(std::string(allowed.words.back()))};
  if (allowed.list) return {"[]", "['fire', 'taxonomy']"};
  if (setting.name == "grammar") return {"'FF'"};
  if (setting.name == "genomes_row") return {"'80,0.5,50,10,4'"};
  if (std::holds_alternative<std::string*>(setting.target)) return {"'#102030'"};
  const Value value = value_of(setting).value_or(std::int64_t{10});
  const double own =
      value.index() == 0 ? static_cast<double>(std::get<0>(value)) : std::get<1>(value);
  std::vector<std::string> others;
  for (const double other : {own / 4, own * 3, own + 0.9, own / 100, own * 100}) {
    const double within = std::clamp(other, allowed.least, allowed.most);
    others.push_back(spelled(setting.takes_fractions() ? within : std::ceil(within)));
  }
  return others;
}

std::string ending_of(World world, bool drawn) {
  world.step(kLength - world.tick());
  if (!drawn) return world.digest();
  std::string digests;
  // Half a year apart, for the colours of both seasons.
  for (const int ticks : {0, 100}) {
    world.step(ticks);
    digests += render({world.state(), world.parameters()}, {world.state().extent().region(), 16},
                      Workers())
                   .digest();
  }
  return digests;
}

class EverySetting : public InFolder {
 protected:
  using Way = std::function<World(const Override&)>;

  void write_base(std::string_view land, std::string_view kinds) {
    write("base.toml", std::format("world = {{ {} }}\n{}\n[kinds]\n{}", land, kLively, kinds));
  }

  [[nodiscard]] Scenario base(std::span<const Override> changes = {}) const {
    Scenario scenario = load_scenario(path("base.toml"), changes);
    refuse_idle(changes, scenario, Future::closed);
    return scenario;
  }

  /// Returns the keys that were refused as having no effect.
  [[nodiscard]] std::set<std::string> expect_each_to_act(const Way& way,
                                                         std::string_view under = "") const {
    const std::array usual = {ending_of(World(base()), false), ending_of(World(base()), true)};
    Parameters parameters = base().parameters;
    std::set<std::string> idle;
    for (const Section& section : sections_of(parameters)) {
      for (const Setting& setting : section.settings) {
        const std::string key = std::format("{}.{}", section.name, setting.name);
        // The first name files, and the commands' tests cover what is recorded.
        if (std::ranges::contains(std::array{"map", "elevation", "stock", "genomes"},
                                  setting.name) ||
            section.name == "run" || !key.starts_with(under)) {
          continue;
        }
        const bool drawn = only_for_show(key);
        EXPECT_TRUE(std::ranges::any_of(others_for(setting), [&](const std::string& value) {
          std::string ending;
          const std::string refusal =
              refusal_of([&] { ending = ending_of(way({key, value}), drawn); });
          if (refusal.contains("has no effect, since")) idle.insert(key);
          return idle.contains(key) || refusal.contains("cannot change once") ||
                 refusal.contains("has the weights of") ||
                 (!ending.empty() && ending != usual.at(drawn ? 1 : 0));
        })) << key;
      }
    }
    return idle;
  }

  [[nodiscard]] World founded(const Override& change) const { return World(base({&change, 1})); }

  static constexpr std::string_view kSeeded = "width = 40, height = 32";
  static constexpr std::string_view kHerds =
      "browser = { instinct = 1, density = 0.01, brain_mutation = 0.03, mass = 20, breeds_at = 40, "
      "gift = 10, maturity = 10 }\nhunter = { founders = 6, "
      "breeds_at = 200, "
      "reproduction = 'sexual', mate_reach = 8 }";
};

using testing::IsSupersetOf;

TEST_F(EverySetting, LongActsAtTheFoundingOrIsRefused) {
  write_base(kSeeded, kHerds);
  const std::set<std::string> idle =
      expect_each_to_act([&](const Override& change) { return founded(change); });
  EXPECT_THAT(idle,
              IsSupersetOf({"kinds.hunter.density", "kinds.browser.reach", "species.moss.share"}));

  // Nothing is refused that would have acted.
  const std::string usual = ending_of(World(base()), false);
  Parameters parameters = base().parameters;
  for (const std::string& key : idle) {
    const std::array change = {Override{key, others_for(setting_of(parameters, key)).back()}};
    std::string ending = usual;
    refusal_of([&] {
      ending =
          ending_of(World(load_base_scenario(path("base.toml"), change, read_file, {})), false);
    });
    EXPECT_EQ(ending, usual) << key;
  }
}

TEST_F(EverySetting, LongActsOnAMapOrIsRefused) {
  write("map.txt", contents(source_path("tests/data/small-valley.txt")));
  write_base("map = 'map.txt'", kHerds);
  EXPECT_THAT(
      expect_each_to_act([&](const Override& change) { return founded(change); }, "terrain."),
      testing::ElementsAre("terrain.hills", "terrain.ponds"));
}

TEST_F(EverySetting, LongActsOnStockOrIsRefused) {
  write_base(kSeeded, kHerds);
  World source(base());
  source.step(200);
  save_snapshot(path("old.hollow"), source);
  write_base(kSeeded,
             "browser = { density = 0.06, stock = 'old.hollow' }\nhunter = { founders = 6, "
             "breeds_at = 200, stock = 'old.hollow' }");
  EXPECT_THAT(expect_each_to_act([&](const Override& change) { return founded(change); }, "kinds."),
              IsSupersetOf({"kinds.browser.instinct", "kinds.browser.genomes_row"}));
}

TEST_F(EverySetting, LongActsInAnEventOrIsRefused) {
  write_base(kSeeded, kHerds);
  World early(base());
  early.step(20);
  const auto changed = [&](const Override& change) {
    World world(early.scenario(), early.state());
    world.intervene(events_for(world, {&change, 1}, Future::closed));
    return world;
  };
  EXPECT_THAT(expect_each_to_act(changed),
              IsSupersetOf({"kinds.browser.founder_store", "plants.founder_size"}));
}

TEST_F(EverySetting, LongActsInASweepOrIsRefused) {
  write_base(kSeeded, kHerds);
  const auto swept = [&](const Override& change) {
    write("sweep.toml",
          std::format("scenario = 'base.toml'\nvary.'{}' = [{}]", change.key, change.value));
    const Sweep sweep = Sweep::load(path("sweep.toml"));
    sweep.check_keys_act();
    return sweep.found(0, {});
  };
  EXPECT_THAT(expect_each_to_act(swept),
              IsSupersetOf({"kinds.hunter.density", "species.tree.colour"}));
}

}  // namespace
}  // namespace hollow::test
