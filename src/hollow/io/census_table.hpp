#pragma once

#include <string>

#include "hollow/world/census.hpp"

namespace hollow {

/// The first line of census.csv. A user's name always follows a prefix, so that no spreadsheet can
/// take it for a formula.
std::string census_header(const Census& census, const Parameters& parameters);
std::string census_row(const Census& census, const Parameters& parameters);

}  // namespace hollow
