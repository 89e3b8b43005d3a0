#include "hollow/lab/replay/inspection.hpp"

#include <format>

#include "hollow/core/error.hpp"
#include "hollow/creatures/brain/brain.hpp"
#include "hollow/creatures/heredity/stock.hpp"
#include "hollow/creatures/heredity/traits.hpp"
#include "hollow/ground/blank.hpp"
#include "hollow/lab/replay/interview.hpp"
#include "hollow/lab/runs/portraits.hpp"
#include "hollow/plants/budget.hpp"
#include "hollow/plants/genes.hpp"
#include "hollow/plants/growth.hpp"

namespace hollow {
namespace {

constexpr int kMostAncestors = 8;

Json declared_senses_json(const Schema& schema, const Anatomy& anatomy,
                          const Interview& interview) {
  Json senses = Json::array();
  for (const auto& placed : schema.senses) {
    const DeclaredSense& sense = *placed.declared;
    if (sense.senses.empty() || !anatomy.has(sense)) continue;
    Json columns;
    for (std::size_t place = placed.first; const SenseColumn& column : sense.senses)
      columns[column.name] = interview.sensed().declared[place++];
    const int pull = interview.pulls(sense.name).front();
    senses.push_back(
        {{"name", sense.name}, {"meaning", sense.meaning}, {"columns", columns}, {"pull", pull}});
  }
  return senses;
}

/// Those of some creatures of one kind.
std::vector<Moments> counted_traits(const Schema& schema, const std::vector<Creature>& creatures) {
  std::vector<Moments> traits = traits_of(schema, creatures.front().kind);
  Herd herd;
  for (const Creature& creature : creatures) {
    herd.add(creature);
    count_traits(schema, herd, herd.size() - 1, traits);
  }
  return traits;
}

/// A kind's stock as the valley was founded, or else one with the body of its row.
std::vector<Creature> founders_of(const Parameters& founding, const Schema& schema, int kind) {
  std::vector<Creature> founders = stock_of(founding.kinds[kind], schema, kind);
  if (founders.empty())
    found_traits(schema, founders.emplace_back(Creature::of(founding.kinds, kind)));
  return founders;
}

Json traits_json(const World& world, const Creature& creature) {
  const Parameters& founding = world.scenario().parameters;
  const Schema schema = schema_of(founding);
  const std::vector<Moments> founders =
      counted_traits(schema, founders_of(founding, schema, creature.kind));
  Json traits;
  for (auto theirs = founders.begin(); const Moments& own : counted_traits(schema, {creature})) {
    const double mean = theirs++->mean();
    if (own.name() != "generation" && own.name() != "hue")
      traits.push_back({{"name", own.name()}, {"value", own.mean()}, {"founders", mean}});
  }
  return traits;
}

Json senses_json(const Interview& interview) {
  const Senses& senses = interview.sensed().usual;
  Json json = {{"rays", Json::array()}, {"smells", Json::array()}};
  for (int ray = 0; const int pull : interview.pulls("fan")) {
    json["rays"].push_back({{"angle", angle_of_ray(ray)},
                            {"distance", senses.rays[ray].distance()},
                            {"met", name_of(senses.rays[ray].met)},
                            {"pull", pull}});
    ++ray;
  }
  for (int place = 0; const int pull : interview.pulls("smell")) {
    const auto& [name, smell] = kSmells[place++];
    json["smells"].push_back({{"name", name}, {"sides", senses.*smell}, {"pull", pull}});
  }
  return json;
}

Json ancestry_of(const Phylogeny& tree, std::int64_t id) {
  Json ancestors = Json::array();
  for (int row = tree.find(id); row >= 0; row = tree.find(tree.ancestor[row])) {
    // The founder is always listed, in place of the last of a long line.
    if (ancestors.size() > kMostAncestors) ancestors.erase(kMostAncestors);
    ancestors.push_back({{"id", tree.id[row]},
                         {"born", tree.born[row]},
                         {"died", tree.alive[row] != 0 ? Json() : Json(tree.died[row])},
                         {"founder", tree.ancestor[row] == 0},
                         {"lineage", lineage_name(tree.lineage[row])}});
  }
  return ancestors;
}

Json fate_of(const World& world, std::int64_t id) {
  Json json = {{"id", id}, {"alive", false}, {"unborn", id >= world.state().next_id}};
  if (const auto& fate = world.fate()) json["death"] = death_json(*fate);
  return json;
}

Json plant_on(const World& world, Cell cell) {
  const Parameters& parameters = world.parameters();
  const Stand& stand = world.state().stand;
  const Species& species = parameters.plants.species[stand.species[cell] - 1];
  const Energy daylight = Energy::of(
      weather_of(parameters.climate, Dice(parameters.world.seed, world.tick() + 1)).light);

  // The valley's own kernel, on a valley of this one cell.
  const Extent single{1, 1};
  auto plant = blank<Stand>(single);
  auto soil = blank<Ground>(single);
  const auto copy = [&](FieldName /*name*/, const auto& from, auto& to) { to[0] = from[cell]; };
  Stand::each_field(copy, stand, plant);
  Ground::each_field(copy, world.state().ground, soil);
  const Offer offer{daylight.times_down(1 - plant.shade[0] / double{kFullShade}),
                    soil.moisture[0].times_down(parameters.soil.offered_share())};
  Ledger ledger;
  const Vegetation alone{parameters.plants, parameters.soil, parameters.climate.year, plant, soil};
  grow(world.simd(), alone, Roster(alone, Bands(single, 1)[0]), daylight, ledger);

  const PlantRates rates{species.share, species.thirst, species.upkeep};
  const std::optional<double> ceiling = ceiling_of(offer, rates);
  const char* limit =
      offer.light.units() * rates.share * rates.thirst > offer.water.units() ? "water" : "light";
  if (units_of(ledger[flow::kLight]) < budget_of(offer, rates, stand.mass[cell]).caught.units())
    limit = "a lack of minerals";
  Json json = {{"species", stand.species[cell] - 1},
               {"mass", stand.mass[cell].units()},
               {"reserve", species.reserve},
               {"ceiling", ceiling ? Json(*ceiling) : Json()},
               {"light", offer.light.units()},
               {"water", offer.water.units()},
               {"limit", limit},
               {"caught", units_of(ledger[flow::kLight])},
               {"drawn", units_of(ledger[flow::kTranspiration])},
               {"paid", units_of(ledger[flow::kUpkeep])},
               {"grown", (plant.mass[0] - stand.mass[cell]).units()},
               {"life_left", stand.life_left[cell]}};
  for (int trait = 0; trait < std::ssize(kPlantTraits); ++trait)
    json["genes"][kPlantTraits[trait]] = PlantGenes{stand.genes[cell]}.trait(trait);
  if (species.flavour) json["genes"]["flavour"] = PlantGenes{stand.genes[cell]}.flavour() / 256.0;
  return json;
}

}  // namespace

Json inspect_creature(World& world, std::int64_t id) {
  world.follow(id);
  const Observation& observation = world.observe();
  const std::optional<int> place = observation.find(id);
  if (!place) return fate_of(world, id);

  const Creature creature = observation.creature(*place);
  const Kind& kind = world.parameters().kinds[creature.kind];
  const Senses& senses = observation.senses(*place);
  const Action action = observation.action(*place);
  const Schema& schema = world.state().schema;
  const Anatomy& anatomy = schema.anatomies[creature.kind];
  const Interview interview(world, *place);

  Json json = {{"id", id},
               {"alive", true},
               {"kind", creature.kind},
               {"x", cells_of(creature.x)},
               {"y", cells_of(creature.y)},
               {"heading", creature.heading},
               {"store", creature.store.units()},
               {"capacity", creature.capacity.units()},
               {"age", creature.age},
               {"lifespan", creature.lifespan},
               {"rest", creature.rest},
               {"generation", creature.generation},
               {"traits", traits_json(world, creature)},
               {"senses", declared_senses_json(schema, anatomy, interview)},
               {"choices", Json::array()},
               {"action",
                {{"turn", interview.turn_of(action)},
                 {"thrust", std::clamp<int>(action.thrust, 0, kFull) / double{kFull}},
                 {"bite", action.bite > 0 && creature.rest == 0},
                 {"breed", action.breed > 0 && senses.fertile > 0}}},
               {"portrait", portrait_json(likeness_of(kind, schema, creature))},
               {"ancestry", ancestry_of(world.state().phylogeny, id)}};
  if (schema.species_column >= 0)
    json["species"] = world.state().taxonomy.name_of(creature.declared[schema.species_column]);
  json.update(senses_json(interview));
  for (const auto& [declared, column] : schema.actions) {
    if (!anatomy.has(*declared)) continue;
    json["choices"].push_back({{"name", declared->name},
                               {"meaning", declared->meaning},
                               {"value", observation.declared_actions(*place)[column]},
                               {"most", declared->most}});
  }
  if (kind.controller == Driver::brain) {
    const Activity activity = Brain(kind, schema, world.simd())
                                  .activity(senses, interview.mind(), interview.sensed().rows());
    json["brain"] = {{"direct", activity.direct},
                     {"mirror", activity.mirror},
                     {"memory", interview.mind().memory}};
  }
  if (const std::optional<EnergyBreakdown> breakdown = world.breakdown(creature)) {
    for (std::size_t item = 0; item < kItemNames.size(); ++item)
      json["ledger"][kItemNames[item]] = (*breakdown)[item].units();
    if (schema.actions.empty()) json["ledger"].erase("acting");
    const Energy rest = std::ranges::fold_left(*breakdown, creature.store, std::minus{});
    if (rest != Energy{}) json["ledger"]["processes"] = rest.units();
  }
  return json;
}

Json death_json(const LifeEvent& death) {
  return {{"tick", death.tick},
          {"cause", name_of(death.death.value_or(Cause::age))},
          {"killer", death.other}};
}

Json inspect_cell(const World& world, int x, int y) {
  const State& state = world.state();
  if (!state.extent().contains(x, y)) {
    throw InputError(std::format("{},{} is off the {}x{} valley", x, y, state.extent().width,
                                 state.extent().height));
  }
  const Cell cell = state.extent().cell(x, y);
  const Ground& ground = state.ground;
  Json json = {
      {"x", x},
      {"y", y},
      {"terrain", std::array{"rock", "water", "soil"}[static_cast<int>(ground.terrain[cell])]},
      {"elevation", ground.elevation[cell]},
      {"moisture", ground.moisture[cell].units()},
      {"wetness", world.parameters().soil.wetness(ground.moisture[cell])},
      {"minerals", ground.minerals[cell].units()},
      {"litter", ground.litter[cell].units()},
      {"litter_minerals", ground.litter_minerals[cell].units()},
      {"shade", state.stand.shade[cell] / double{kFullShade}},
      {"scent", state.scent[cell] / double{kScentParts}},
      {"burning", ground.scorch[cell] == kAlight}};
  json["grids"] = Json::object();
  for (std::size_t place = 0; const DeclaredGrid& grid : state.schema.grids)
    json["grids"][grid.name] = state.grids[place++][cell].units();
  if (state.stand.seed_species[cell] != kBare) json["seed"] = state.stand.seed_species[cell] - 1;
  if (state.stand.species[cell] != kBare) json["plant"] = plant_on(world, cell);
  return json;
}

}  // namespace hollow
