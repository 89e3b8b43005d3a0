#include "hollow/lab/runs/field_guide.hpp"

#include <cmath>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/lab/replay/interview.hpp"
#include "hollow/lab/runs/natural_history.hpp"
#include "hollow/lab/runs/portraits.hpp"
#include "hollow/render/palette.hpp"
#include "hollow/world/measure/sample.hpp"

namespace hollow {
namespace {

/// Blocks along the longer side of a map of a range.
constexpr int kRangeBlocks = 32;
constexpr std::size_t kMostInterviewed = 128;
constexpr std::size_t kMostScattered = 1500;

Likeness mean_likeness(const CreatureSpecies& species, const Parameters& parameters) {
  return likeness_of(parameters.kinds[species.taxon.kind],
                     Features::from([&](std::string_view name) {
                       const Moments* const trait = species.trait(name);
                       return trait == nullptr ? std::nullopt : std::optional(trait->mean());
                     }));
}

Json range_json(const State& state, std::int64_t species) {
  const Extent extent = state.extent();
  const int side = (std::max(extent.width, extent.height) + kRangeBlocks - 1) / kRangeBlocks;
  std::map<std::pair<int, int>, int> counts;
  for (const Herd& herd : state.herds) {
    for (int index = 0; index < herd.size(); ++index) {
      if (herd.declared[state.schema.species_column][index] == species)
        ++counts[{cell_of(herd.x[index]) / side * side, cell_of(herd.y[index]) / side * side}];
    }
  }
  Json range = {{"side", side}, {"blocks", Json::array()}};
  for (const auto& [corner, count] : counts)
    range["blocks"].push_back({corner.first, corner.second, count});
  return range;
}

Json reliance_json(World& world, std::span<const Creature> members) {
  const Anatomy& anatomy = world.state().schema.anatomies[members.front().kind];
  std::vector<double> degrees(anatomy.senses.size());
  for (const Creature& member : members) {
    const Interview interview(world, world.observe().find(member.id).value_or(0));
    for (std::size_t sense = 0; sense < degrees.size(); ++sense)
      degrees[sense] += interview.change_without(anatomy.senses[sense]->name);
  }
  Json reliance = {{"asked", members.size()}, {"senses", Json::array()}};
  for (std::size_t place = 0; const DeclaredSense* sense : anatomy.senses) {
    reliance["senses"].push_back(
        {{"name", sense->name},
         {"meaning", sense->meaning},
         {"degrees", degrees[place++] / static_cast<double>(members.size())}});
  }
  return reliance;
}

/// Looking at the senses would call a caller's controller once more than the run did.
bool is_steered(const World& world) {
  return std::ranges::any_of(std::views::iota(0, static_cast<int>(world.parameters().kinds.size())),
                             [&](int kind) { return world.outside_controller(kind) != nullptr; });
}

}  // namespace

Json nature_json(const World& world, const World& latest) {
  const Parameters& parameters = world.parameters();
  const std::vector<CreatureSpecies> living =
      world.census().creature_species.value_or(std::vector<CreatureSpecies>());
  Json all = all_species_json(world);
  for (Json& species : all) {
    const auto number = species["number"].get<std::int64_t>();
    const auto found = std::ranges::find(
        living, number, [](const CreatureSpecies& one) { return one.taxon.number; });
    species["colour"] = colour_text(colour_of_species(number));
    species["living"] = found == living.end() ? 0 : found->living;
    if (found != living.end())
      species["portrait"] = portrait_json(mean_likeness(*found, parameters));
  }
  const std::vector<Species>& plants = parameters.plants.species;
  Json foods = Json::array();
  for (const Species& plant : plants) {
    foods.push_back(
        {{"name", plant.name}, {"colour", colour_text(colour_of_food(plants, foods.size()))}});
  }
  return {{"tick", world.tick()},       {"species", std::move(all)},   {"plants", std::move(foods)},
          {"meat", colour_text(kMeat)}, {"web", food_web_json(world)}, {"news", news_json(latest)}};
}

Json guide_json(World& world, std::int64_t species,
                const std::map<std::string, Features>& recorded) {
  const Taxonomy& taxonomy = world.state().taxonomy;
  const Taxon* const taxon = taxonomy.find(species);
  if (taxon == nullptr)
    throw InputError(std::format("there is no species {} by this tick", species));
  Json guide = Json::object();
  const std::vector<Creature> members = sample_of(world.state(), kMostInterviewed, species);
  if (!members.empty()) {
    guide["range"] = range_json(world.state(), species);
    if (!is_steered(world)) guide["reliance"] = reliance_json(world, members);
  } else if (const auto last = recorded.find(taxonomy.name_of(species)); last != recorded.end()) {
    guide["portrait"] =
        portrait_json(likeness_of(world.parameters().kinds[taxon->kind], last->second));
  }
  return guide;
}

Json scatter_json(const World& world) {
  const State& state = world.state();
  std::map<std::int64_t, std::vector<Creature>> groups;
  for (Creature& creature : sample_of(state, kMostScattered)) {
    const bool named = state.schema.species_column >= 0;
    groups[named ? species_of(state.schema, creature) : creature.kind].push_back(
        std::move(creature));
  }
  Json scatter = {{"living", state.creatures()},
                  {"traits", inherited_traits(state.schema)},
                  {"ends", {{"hue", 256}}},
                  {"groups", Json::array()}};
  for (const DeclaredTrait* trait : state.schema.traits) scatter["ends"][trait->name] = trait->most;
  for (const auto& [number, members] : groups) {
    const Kind& kind = world.parameters().kinds[members.front().kind];
    Json group = {{"name", kind.name}, {"colour", colour_text(colour_named(kind.colour))}};
    if (state.schema.species_column >= 0) {
      group = {{"name", state.taxonomy.name_of(number)},
               {"colour", colour_text(colour_of_species(number))}};
    }
    for (const std::string_view name : inherited_traits(state.schema)) {
      Json& values = group["traits"][name] = Json::array();
      for (const Creature& member : members) {
        if (const std::optional<double> value = trait_of(state.schema, member, name))
          values.push_back(std::round(*value * 1e4) / 1e4);
      }
    }
    scatter["groups"].push_back(std::move(group));
  }
  return scatter;
}

}  // namespace hollow
