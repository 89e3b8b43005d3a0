#pragma once

#include <string>

#include "hollow/world/measure/census.hpp"

namespace hollow {

struct CensusValue {
  /// NaN where there is none.
  double value;
  int decimals;

  void append_to(std::string& line) const;
};

/// A user's name always follows a prefix, so that no spreadsheet can take it for a formula.
std::vector<std::string> census_columns(const Census& census, const Parameters& parameters);
std::vector<CensusValue> census_values(const Census& census, const Parameters& parameters);

/// The same as lines of census.csv.
std::string census_header(const Census& census, const Parameters& parameters);
std::string census_row(const Census& census, const Parameters& parameters);

inline constexpr std::string_view kLineagesHeader = "tick,kind,lineage,living,model\n";
/// The eight largest of each kind.
std::string lineages_rows(const Census& census);

}  // namespace hollow
