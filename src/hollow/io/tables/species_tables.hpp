#pragma once

// The tables of a valley that names its species of creature. docs/food-web.md describes their
// columns.

#include <string>

#include "hollow/world/world.hpp"

namespace hollow {

std::string species_header(const Parameters& parameters);
std::string species_rows(const Census& census, const Parameters& parameters);

inline constexpr std::string_view kFoodWebHeader = "tick,year,eater,food,sort,grams,kills,model\n";
/// The meals of the year that ended on the world's tick, if one did.
std::string food_web_rows(const World& world);

inline constexpr std::string_view kNewsHeader = "tick,what,x,y,species,other,size,text,model\n";
std::string news_rows(const Taxonomy& taxonomy, std::span<const NewsItem> items);

/// An item as a sentence.
std::string news_text(const Taxonomy& taxonomy, const NewsItem& item);

}  // namespace hollow
