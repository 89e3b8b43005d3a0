#pragma once

// A valley's species of creature, food web and news, as JSON. docs/food-web.md lists the fields.
// Each is an empty list in a valley that names no species.

#include "hollow/lab/runs/summary.hpp"

namespace hollow {

Json living_species_json(const Census& census, const Parameters& parameters);
/// The ended ones too.
Json all_species_json(const World& world);
/// The last year of each living species.
Json food_web_json(const World& world);
Json news_json(const World& world);

}  // namespace hollow
