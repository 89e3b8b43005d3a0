#include "hollow/lab/runs/natural_history.hpp"

#include "hollow/io/tables/species_tables.hpp"

namespace hollow {
namespace {

Json name_or_null(const std::string& name) { return name.empty() ? Json() : Json(name); }

Json diet_json(std::span<const double> shares, const Parameters& parameters) {
  Json diet;
  // A plant may be named "prey". It then gives way, as the names of the others cannot.
  for (std::size_t row = 0; const Species& plant : parameters.plants.species)
    diet[plant.name == "prey" ? "prey;plant" : plant.name] = shares[row++];
  diet["prey"] = shares.back();
  return diet;
}

}  // namespace

Json living_species_json(const Census& census, const Parameters& parameters) {
  Json all = Json::array();
  if (!census.creature_species) return all;
  for (const CreatureSpecies& species : *census.creature_species) {
    Json one = {{"name", species.name},
                {"number", species.taxon.number},
                {"parent", name_or_null(species.parent)},
                {"kind", parameters.kinds[species.taxon.kind].name},
                {"origin_tick", species.taxon.origin},
                {"living", species.living},
                {"diet", diet_json(species.diet, parameters)},
                {"matings", species.taxon.matings},
                {"crossings", species.taxon.crossings}};
    for (const Moments& trait : species.traits) one["traits"][trait.name()] = trait.mean();
    all.push_back(std::move(one));
  }
  return all;
}

Json all_species_json(const World& world) {
  const Taxonomy& taxonomy = world.state().taxonomy;
  const Parameters& parameters = world.parameters();
  Json all = Json::array();
  for (const Taxon& taxon : taxonomy.taxa) {
    all.push_back(
        {{"name", taxonomy.name_of(taxon.number)},
         {"number", taxon.number},
         {"parent", name_or_null(taxonomy.name_of(taxon.parent))},
         {"kind", parameters.kinds[taxon.kind].name},
         {"origin_tick", taxon.origin},
         {"end_tick", taxon.end == 0 ? Json() : Json(taxon.end)},
         {"merged_into", name_or_null(taxonomy.name_of(taxon.successor))},
         {"peak", taxon.peak},
         {"diet", diet_json(taxonomy.diet_of(taxon.number, parameters.plants.species.size()),
                            parameters)}});
  }
  return all;
}

Json food_web_json(const World& world) {
  const Taxonomy& taxonomy = world.state().taxonomy;
  Json all = Json::array();
  for (const Taxon& taxon : taxonomy.taxa) {
    if (taxon.end != 0) continue;
    for (const Meal& meal : taxonomy.meals_of(taxon.number)) {
      all.push_back(
          {{"eater", taxonomy.name_of(meal.eater)},
           {"food", meal.plant > 0 ? world.parameters().plants.species[meal.plant - 1].name
                                   : taxonomy.name_of(meal.prey)},
           {"sort", meal.plant > 0 ? "plant" : "prey"},
           {"grams", static_cast<double>(meal.food) / Encounters::kFoodParts},
           {"kills", meal.kills}});
    }
  }
  return all;
}

Json news_json(const World& world) {
  const Taxonomy& taxonomy = world.state().taxonomy;
  Json all = Json::array();
  for (const NewsItem& item : taxonomy.news) {
    all.push_back({{"tick", item.tick},
                   {"what", kHeadlineNames[std::to_underlying(item.what)]},
                   {"x", item.x},
                   {"y", item.y},
                   {"species", name_or_null(taxonomy.name_of(item.species))},
                   {"other", name_or_null(taxonomy.name_of(item.other))},
                   {"size", item.size},
                   {"text", news_text(taxonomy, item)}});
  }
  return all;
}

}  // namespace hollow
