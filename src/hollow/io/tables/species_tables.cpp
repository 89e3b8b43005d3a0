#include "hollow/io/tables/species_tables.hpp"

#include <format>

#include "hollow/io/tables/census_table.hpp"
#include "hollow/io/tables/csv.hpp"

namespace hollow {

std::string species_header(const Parameters& parameters) {
  std::string line = "tick,species,parent,kind,living,matings,crossings,lone_births,";
  const Census nobody = census_of_nobody(parameters);
  for (const std::string_view trait : trait_names(nobody.kinds))
    line += std::format("{0}.mean,{0}.sd,", trait);
  for (const Species& plant : parameters.plants.species)
    line += csv_field("diet." + plant.name) + ',';
  return line + "from_prey,model\n";
}

std::string species_rows(const Census& census, const Parameters& parameters) {
  std::string text;
  if (!census.creature_species) return text;
  const auto add = [&](double value) {
    CensusValue{value, 4}.append_to(text);
    text += ',';
  };
  const std::vector<std::string_view> traits = trait_names(census.kinds);
  for (const CreatureSpecies& species : *census.creature_species) {
    const Taxon& taxon = species.taxon;
    text += std::format("{},{},{},{},{},{},{},{},", census.tick, species.name, species.parent,
                        csv_field(parameters.kinds[taxon.kind].name), species.living, taxon.matings,
                        taxon.crossings, taxon.lone_births);
    for (const std::string_view name : traits) {
      const Moments* const trait = species.trait(name);
      add(trait != nullptr ? trait->mean() : Moments().mean());
      add(trait != nullptr ? trait->deviation() : Moments().deviation());
    }
    std::ranges::for_each(species.diet, add);
    text += std::format("{}\n", kModelVersion);
  }
  return text;
}

std::string food_web_rows(const World& world) {
  const Taxonomy& taxonomy = world.state().taxonomy;
  const Parameters& parameters = world.parameters();
  std::string text;
  for (const Meal& meal : taxonomy.meals) {
    if (meal.until == 0 || meal.until != world.tick()) continue;
    text += std::format("{},{},{},{},{},{:.2f},{},{}\n", meal.until,
                        meal.until / parameters.climate.year, taxonomy.name_of(meal.eater),
                        meal.plant > 0 ? csv_field(parameters.plants.species[meal.plant - 1].name)
                                       : taxonomy.name_of(meal.prey),
                        meal.plant > 0 ? "plant" : "prey",
                        static_cast<double>(meal.food) / Encounters::kFoodParts, meal.kills,
                        kModelVersion);
  }
  return text;
}

std::string news_text(const Taxonomy& taxonomy, const NewsItem& item) {
  const std::string name = taxonomy.name_of(item.species);
  const std::string other = taxonomy.name_of(item.other);
  switch (item.what) {
    case Headline::founded:
      return std::format("{} is founded, {} strong", name, item.size);
    case Headline::arose:
      return std::format("{} splits from {}, {} strong", name, other, item.size);
    case Headline::died_out:
      return std::format("{} has died out; it once numbered {}", name, item.size);
    case Headline::merged:
      return std::format("{} has merged into {}", name, other);
    case Headline::first_meat_eater:
      return std::format("{} is the first to live on prey", name);
    case Headline::meat_eater:
      return std::format("{} has come to live on prey", name);
    case Headline::great_fire:
      break;
  }
  return std::format("A great fire has burnt {} cells", item.size);
}

std::string news_rows(const Taxonomy& taxonomy, std::span<const NewsItem> items) {
  std::string text;
  for (const NewsItem& item : items) {
    text += std::format("{},{},{},{},{},{},{},{},{}\n", item.tick,
                        kHeadlineNames[std::to_underlying(item.what)], item.x, item.y,
                        taxonomy.name_of(item.species), taxonomy.name_of(item.other), item.size,
                        csv_field(news_text(taxonomy, item)), kModelVersion);
  }
  return text;
}

}  // namespace hollow
