#include "hollow/lab/replay/inspection.hpp"

#include <bit>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/creatures/brain/brain.hpp"
#include "hollow/ground/blank.hpp"
#include "hollow/plants/budget.hpp"
#include "hollow/plants/genes.hpp"
#include "hollow/world/step/scratch.hpp"

namespace hollow {
namespace {

constexpr int kMostAncestors = 8;

/// Asks a creature's controller about senses that it does not have.
class Interview {
 public:
  Interview(const Kind& kind, const Creature& creature, const Senses& senses, Simd simd)
      : controller_(controller_of(kind, simd)),
        mind_{creature.genome.get(), std::bit_cast<Memory>(creature.memory)},
        senses_(senses),
        sharpest_(kind.turn) {}

  [[nodiscard]] const Mind& mind() const { return mind_; }

  [[nodiscard]] Action answer(const Senses& senses) const {
    Mind mind = mind_;
    Action action{};
    controller_->decide({&senses, 1}, {&mind, 1}, {&action, 1});
    return action;
  }
  [[nodiscard]] int turn_of(const Action& action) const {
    return std::clamp<int>(action.turn, -sharpest_, sharpest_);
  }

  /// Degrees by which it turns further right than it would if `blank` had wiped one sense.
  template <class Blank>
  [[nodiscard]] int pull(const Blank& blank) const {
    Senses without = senses_;
    blank(without);
    return turn_of(answer(senses_)) - turn_of(answer(without));
  }

 private:
  std::shared_ptr<const Controller> controller_;
  Mind mind_;
  Senses senses_;
  int sharpest_;
};

Json senses_json(const Senses& senses, const Creature& creature, const Interview& interview) {
  Json json;
  for (int ray = 0; ray < kRays; ++ray) {
    const Ray blank{static_cast<std::int16_t>(creature.sight * kSamplesPerCell), Met::nothing};
    json["rays"].push_back({{"angle", angle_of_ray(ray)},
                            {"distance", senses.rays[ray].distance()},
                            {"met", name_of(senses.rays[ray].met)},
                            {"pull", interview.pull([&](Senses& row) { row.rays[ray] = blank; })}});
  }
  for (const auto& [name, smell] : {std::pair("moisture", &Senses::moisture),
                                    {"plants", &Senses::plants},
                                    {"scent", &Senses::scent}}) {
    json["smells"].push_back(
        {{"name", name},
         {"sides", senses.*smell},
         {"pull", interview.pull([which = smell](Senses& row) { row.*which = {}; })}});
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
  if (const auto& fate = world.fate()) {
    json["death"] = {{"tick", fate->tick},
                     {"cause", name_of(fate->death.value_or(Cause::age))},
                     {"killer", fate->other}};
  }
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
  const Interview interview(kind, creature, senses, world.simd());
  const auto trait = [](const char* name, double own, double founders) {
    return Json{{"name", name}, {"value", own}, {"founders", founders}};
  };
  Json json = {
      {"id", id},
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
      {"traits",
       {trait("mass", creature.mass.units(), kind.mass), trait("sight", creature.sight, kind.sight),
        trait("top_speed", creature.top_speed / double{1 << kSpeedBits}, kind.top_speed),
        trait("breeds_at", creature.breeds_at.units(), kind.breeds_at),
        trait("gift", creature.gift.units(), kind.gift)}},
      {"action",
       {{"turn", interview.turn_of(action)},
        {"thrust", std::clamp<int>(action.thrust, 0, kFull) / double{kFull}},
        {"bite", action.bite > 0 && creature.rest == 0},
        {"breed", action.breed > 0 && senses.fertile > 0}}},
      {"ancestry", ancestry_of(world.state().phylogeny, id)}};
  json.update(senses_json(senses, creature, interview));
  if (kind.controller == Driver::brain) {
    const Activity activity = Brain(kind, world.simd()).activity(senses, interview.mind());
    json["brain"] = {{"direct", activity.direct},
                     {"mirror", activity.mirror},
                     {"memory", interview.mind().memory}};
  }
  if (const std::optional<EnergyBreakdown> breakdown = world.breakdown(creature)) {
    for (std::size_t item = 0; item < kItemNames.size(); ++item)
      json["ledger"][kItemNames[item]] = (*breakdown)[item].units();
  }
  return json;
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
  if (state.stand.seed_species[cell] != kBare) json["seed"] = state.stand.seed_species[cell] - 1;
  if (state.stand.species[cell] != kBare) json["plant"] = plant_on(world, cell);
  return json;
}

}  // namespace hollow
