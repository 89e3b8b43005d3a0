#include "origins_seed.hpp"

#include <format>
#include <set>

#include "evidence.hpp"
#include "hollow/creatures/diet/diet.hpp"
#include "hollow/lab/trial.hpp"

namespace hollow::evidence {
namespace {

constexpr int kLeastMembers = 20;

std::vector<CreatureSpecies> sizeable_species(const Census& census) {
  census.audit();
  std::vector species = census.creature_species.value_or(std::vector<CreatureSpecies>());
  std::erase_if(species, [](const Population& one) { return one.living < kLeastMembers; });
  return species;
}

bool is_third_level(const World& world, const CreatureSpecies& species) {
  const Taxonomy& taxonomy = world.state().taxonomy;
  std::int64_t all = 0;
  std::int64_t from_hunters = 0;
  for (const Meal& meal : taxonomy.meals_of(species.taxon.number)) {
    all += meal.food;
    if (meal.prey != 0 && meal.prey != meal.eater &&
        taxonomy.diet_of(meal.prey, species.diet.size() - 1).back() > 0.5)
      from_hunters += meal.food;
  }
  return 2 * from_hunters > all;
}

/// One treatment's score over another's, among the creatures of a diet.
double ratio_of(const std::vector<KindTrial>& trials, Diet diet,
                Scores::ByTreatment Scores::* score, Treatment over, Treatment under) {
  const auto trial = std::ranges::find(trials, diet, &KindTrial::diet);
  if (trial == trials.end()) return 0;
  const Scores::ByTreatment& scores = (*trial).*score;
  if (!scores.contains(over) || !scores.contains(under) || scores.at(under).mean == 0) return 0;
  return scores.at(over).mean / scores.at(under).mean;
}

Skills skills_in(const World& world, const World* first_hunters) {
  using enum Treatment;
  const auto prey = run_trial(world, {.share = 0.2, .without = {"calls"}}, 3,
                              {.still = false, .treatments = {evolved, unwary, rule, without}});
  const auto hunters = run_trial(world, {.share = 0.2, .visitors = first_hunters}, 2,
                                 {.living = false, .treatments = {evolved, visitors}});
  return {ratio_of(prey, Diet::plants, &Scores::killed, unwary, evolved),
          ratio_of(hunters, Diet::creatures, &Scores::catches, evolved, visitors),
          ratio_of(prey, Diet::plants, &Scores::offspring, evolved, rule),
          ratio_of(prey, Diet::plants, &Scores::killed, without, evolved),
          ratio_of(prey, Diet::plants, &Scores::offspring, without, evolved)};
}

void count_calls(World world, OriginsSeed& result) {
  const Schema& schema = world.state().schema;
  std::array<double, 2> seen{};
  std::array<double, 2> calls{};
  for (int look = 0; look < 20; ++look, world.step(10)) {
    const Observation& all = world.observe();
    for (int place = 0; place < all.size(); ++place) {
      if (2 * all.creature(place).declared[schema.column("carnivory")] >= Carnivory::kWhole)
        continue;
      const std::span sides(all.declared_senses(place)[0] + schema.sense("hearing"), 4);
      const auto alarmed = static_cast<std::size_t>(std::ranges::max(sides) > 0);
      ++seen[alarmed];
      calls[alarmed] +=
          static_cast<int>(2 * all.declared_actions(place)[schema.action("call")] > kFull);
    }
  }
  result.calm_calls = calls[0] / std::max(seen[0], 1.0);
  result.alarmed_calls = calls[1] / std::max(seen[1], 1.0);
}

World copy_of(const World& world) { return {world.scenario(), world.state(), world.compute()}; }

}  // namespace

Web::Web(const World& world) : mean_creatures(world.state().creature_ticks / world.tick()) {
  const Census census = world.census();
  const double year = world.parameters().climate.year;
  std::set<std::size_t> main_foods;
  for (const CreatureSpecies& one : sizeable_species(census)) {
    if (static_cast<double>(world.tick() - one.taxon.origin) < 5 * year) continue;
    const std::size_t food = std::ranges::max_element(one.diet) - one.diet.begin();
    main_foods.insert(food);
    hunters += one.diet.back() >= 0.8 ? one.living : 0;
    youngest_origin_year = static_cast<double>(one.taxon.origin) / year;
    listed += std::format("{}{} {} ({:.0f} g, {:.2f})", species++ == 0 ? "" : ", ",
                          food < census.species.size() ? census.species[food].name : "prey",
                          one.living, one.trait("mass")->mean(), one.trait("top_speed")->mean());
  }
  foods = static_cast<int>(main_foods.size());
  std::int64_t matings = 0;
  std::int64_t crossings = 0;
  for (const Taxon& taxon : world.state().taxonomy.taxa) {
    arisen += static_cast<int>(taxon.parent != 0);
    matings += taxon.matings;
    crossings += taxon.crossings;
  }
  crossed =
      static_cast<double>(crossings) / static_cast<double>(std::max<std::int64_t>(matings, 1));
  for (const Population& plant : census.species)
    flavour_spread +=
        plant.trait("flavour")->deviation() / static_cast<double>(census.species.size());
}

OriginsSeed follow_origins(int seed, int years) {
  World world = founded("origins", {std::format("world.seed={}", seed)});
  OriginsSeed result;
  std::optional<World> first_hunters;
  for (int year = 1; year <= years; ++year) {
    world.step(world.parameters().climate.year);
    const std::vector<CreatureSpecies> species = sizeable_species(world.census());
    const auto hunts = [](const CreatureSpecies& one) {
      return one.diet.back() > 0.5 && one.trait("carnivory")->mean() >= 0.5;
    };
    if (!first_hunters && std::ranges::any_of(species, hunts)) {
      first_hunters = copy_of(world);
      result.first_hunters_year = year;
    }
    result.third_level_years += static_cast<int>(std::ranges::any_of(
        species, [&](const CreatureSpecies& one) { return is_third_level(world, one); }));
    if (year != 50) continue;
    result.at_fifty = Web(world);
    result.skills = skills_in(world, first_hunters ? &*first_hunters : nullptr);
    count_calls(copy_of(world), result);
  }
  result.at_end = Web(world);
  return result;
}

}  // namespace hollow::evidence
