#include "hollow/io/tables/census_table.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <format>

#include "hollow/core/text.hpp"
#include "hollow/io/tables/csv.hpp"

namespace hollow {
namespace {

/// The start of a column's name, in pieces, which are joined only for the header.
using Prefix = std::initializer_list<std::string_view>;

/// Calls `column(prefix, name, value, decimals)` for each column in turn.
template <class Column>
void each_column(const Census& census, const Parameters& parameters, const Column& column) {
  const auto count = [&](Prefix prefix, std::string_view name, std::int64_t value) {
    column(prefix, name, static_cast<double>(value), 0);
  };
  const auto soil = static_cast<double>(std::max<std::int64_t>(1, census.cells(Terrain::soil)));
  count({"tick"}, "", census.tick);
  column({"year"}, "", static_cast<double>(census.tick) / parameters.climate.year, 4);
  for (const Population& row : census.species) count({"plants."}, row.name, row.living);
  for (const Population& row : census.kinds) count({"creatures."}, row.name, row.living);
  for (const Population& row : census.species)
    column({"plant_mass."}, row.name, units_of(row.energy), 2);
  for (const Population& row : census.kinds)
    column({"creature_energy."}, row.name, units_of(row.energy), 2);
  column({"cover"}, "", census.cover(), 4);
  count({"burning"}, "", census.burning);
  column({"wetness"}, "",
         units_of(census.book(Book::water).closing) / soil / parameters.soil.capacity, 4);
  column({"free_minerals"}, "", units_of(census.free_minerals), 2);
  column({"litter"}, "", units_of(census.litter), 2);
  for (const Balance& book : census.books)
    column({"stock."}, name_of(book.book), units_of(book.closing), 2);
  for (const Balance& book : census.books) {
    column({"residual."}, name_of(book.book), units_of(book.residual()),
           book.residual() == 0 ? 0 : 9);
  }
  const auto traits = [&](const Population& row) {
    for (const Moments& trait : row.traits) {
      column({trait.name(), ".mean."}, row.name, trait.mean(), 4);
      column({trait.name(), ".sd."}, row.name, trait.deviation(), 4);
    }
  };
  for (const Population& row : census.kinds) {
    count({"births."}, row.name, row.vitals.births);
    for (std::size_t cause = 0; cause < kCauseNames.size(); ++cause)
      count({"deaths.", kCauseNames[cause], "."}, row.name, row.vitals.deaths[cause]);
    count({"lineages."}, row.name, std::ssize(row.lineages));
    column({"diversity."}, row.name, row.diversity(), 2);
    traits(row);
  }
  for (const Population& row : census.species) traits(row);
  for (std::size_t line = 0; line < census.flow_names.size(); ++line) {
    const FlowName& flow = census.flow_names[line];
    column({flow.way == Way::in ? "in." : "out.", name_of(flow.book), "."}, flow.name,
           units_of(census.flows.lines[line]), 2);
  }
  for (const auto& [name, total] : census.grids) column({"total."}, name, units_of(total), 2);
  if (census.creature_species)
    count({"creature_species"}, "", std::ssize(*census.creature_species));
  count({"model"}, "", kModelVersion);
}

}  // namespace

std::vector<std::string> census_columns(const Census& census, const Parameters& parameters) {
  std::vector<std::string> names;
  each_column(census, parameters,
              [&](Prefix prefix, std::string_view name, double /*value*/, int /*decimals*/) {
                names.push_back(std::format("{}{}", joined(prefix, ""), name));
              });
  return names;
}

std::vector<CensusValue> census_values(const Census& census, const Parameters& parameters) {
  std::vector<CensusValue> values;
  each_column(census, parameters,
              [&](Prefix /*prefix*/, std::string_view /*name*/, double value, int decimals) {
                values.push_back({value, decimals});
              });
  return values;
}

std::string census_header(const Census& census, const Parameters& parameters) {
  std::string line;
  for (const std::string& name : census_columns(census, parameters)) line += csv_field(name) + ',';
  line.back() = '\n';
  return line;
}

void CensusValue::append_to(std::string& line) const {
  if (std::isnan(value)) return;
  static constexpr std::array kScales = {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
  // A resumed run must match its table, so a decimal tie goes to even whatever its binary form.
  // Adding zero takes the sign from what rounds to nothing.
  const double scaled = value * kScales.at(decimals);
  const double rounded =
      std::abs(scaled) > 1e15 ? value : std::rint(scaled) / kScales.at(decimals) + 0.0;
  // Room for the largest double.
  std::array<char, 328> text;  // NOLINT(*-member-init): written next
  line.append(text.data(), std::to_chars(text.data(), text.data() + text.size(), rounded,
                                         std::chars_format::fixed, decimals)
                               .ptr);
}

std::string census_row(const Census& census, const Parameters& parameters) {
  std::string line;
  line.reserve(1024);
  each_column(census, parameters,
              [&](Prefix /*prefix*/, std::string_view /*name*/, double value, int decimals) {
                CensusValue{value, decimals}.append_to(line);
                line += ',';
              });
  line.back() = '\n';
  return line;
}

std::string lineages_rows(const Census& census) {
  constexpr std::size_t kLargest = 8;
  std::string text;
  for (const Population& kind : census.kinds) {
    for (const Lineage& lineage :
         std::span(kind.lineages).first(std::min(kLargest, kind.lineages.size()))) {
      text += std::format("{},{},{},{},{}\n", census.tick, csv_field(kind.name),
                          lineage_name(lineage.founder), lineage.living, kModelVersion);
    }
  }
  return text;
}

}  // namespace hollow
