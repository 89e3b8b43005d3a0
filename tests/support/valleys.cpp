#include "support/valleys.hpp"

#include <algorithm>

#include "hollow/creatures/heredity/traits.hpp"
#include "hollow/io/scenario_file.hpp"

namespace hollow::test {
namespace {

Scenario staged(const std::string& map, const std::vector<std::string>& changes) {
  constexpr std::string_view kStill = R"(
    world = { map = "map.txt", mutation = 0 }
    climate.light = 0
    fire.lightning = 0
    [species]
    grass = { founders = 0, upkeep = 0 }
    moss = { founders = 0, upkeep = 0 }
    scrub = { founders = 0, upkeep = 0 }
    tree = { founders = 0, upkeep = 0 }
    [kinds]
    browser = { founders = 0, bite = 2, smell = 2, turn = 30, controller = "rule", gut = 0, legs_cost = 0, living_cost = 0, seeing_cost = 0, moving_cost = 0, bite_cost = 0 }
    hunter = { founders = 0, controller = "rule", gut = 0, legs_cost = 0, living_cost = 0, seeing_cost = 0, moving_cost = 0, bite_cost = 0 }
  )";
  std::vector<Override> overrides(changes.size());
  std::ranges::transform(changes, overrides.begin(), Override::parse);
  return parse_scenario(kStill, "stage", overrides, [&](const Path& /*path*/) { return map; });
}

}  // namespace

Scenario scenario_of(const std::string& toml, const std::string& survey) {
  return parse_scenario(toml, "test.toml", {}, [&](const Path& /*path*/) { return survey; });
}

Scenario busy_valley(const std::string& more_toml) {
  return scenario_of(R"(
    world = { width = 67, height = 45, seed = 7 }
    climate.year = 400
    fire = { lightning = 2e-5, spread = 0.2 }
    plants.germination = 0.004
    kinds.browser.instinct = 0.7
    kinds.browser.density = 0.05
  )" + more_toml);
}

Scenario small_valley(const std::string& more_toml) {
  return scenario_of("world = { width = 56, height = 48 }\nkinds.browser.instinct = 1\n" +
                     more_toml);
}

std::string refusal_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

void Puppet::decide(std::span<const Senses> rows, std::span<Mind> /*minds*/,
                    std::span<Action> actions) const {
  seen_.assign(rows.begin(), rows.end());
  std::ranges::fill(actions, action_);
}

Stage::Stage(const std::string& map, const std::vector<std::string>& changes)
    : scenario_(staged(map, changes)), state_(World(scenario_).state()) {}

void Stage::plant(int x, int y, const std::string& species, double grams) {
  const Parameters& parameters = scenario_.parameters;
  const Vegetation vegetation{parameters.plants, parameters.soil, parameters.climate.year,
                              state_.stand, state_.ground};
  vegetation.root(state_.extent().cell(x, y), row_of(parameters.plants.species, species) + 1,
                  Energy::of(grams), 1, state_.accounts);
}

void Stage::place(int kind, double x, double y, int heading,
                  const std::function<void(Creature&)>& alter) {
  Creature creature = Creature::of(scenario_.parameters.kinds, kind);
  creature.id = state_.next_id++;
  creature.x = static_cast<std::int32_t>(x * 256);
  creature.y = static_cast<std::int32_t>(y * 256);
  creature.heading = heading_of(heading);
  creature.store = creature.capacity.times_down(0.5);
  creature.age = scenario_.parameters.kinds[kind].maturity;
  creature.rest = 0;
  found_traits(state_.schema, creature);
  creature.genome = founder_genome(scenario_.parameters.kinds[kind],
                                   state_.schema.anatomies[kind].wiring, Dice(0, 0), creature.id);
  if (alter) alter(creature);
  state_.add(creature);
  ++state_.accounts.kinds[kind].births;
  state_.phylogeny.record(std::array{creature.birth(0)});
}

World Stage::start(Action browsers, Action hunters) {
  std::ranges::transform(take_census(state_, scenario_.parameters, Workers()).books,
                         state_.opening.begin(), &Balance::closing);
  World world(scenario_, state_, {.threads = 1});
  world.control("browser", std::make_shared<Puppet>(browsers));
  world.control("hunter", std::make_shared<Puppet>(hunters));
  return world;
}

std::string field_of(int width, int height) {
  std::string map;
  for (int y = 0; y < height; ++y) map += std::string(width, '.') + '\n';
  return map;
}

std::optional<Creature> creature_in(const World& world, std::int64_t id) {
  const Herd herd = gathered(world.state().herds);
  const auto index = static_cast<int>(std::ranges::find(herd.id, id) - herd.id.begin());
  return index < herd.size() ? std::optional(herd.at(index)) : std::nullopt;
}

}  // namespace hollow::test
