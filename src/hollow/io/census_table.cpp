#include "hollow/io/census_table.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>

#include "hollow/io/csv.hpp"
#include "hollow/plants/genes.hpp"

namespace hollow {
namespace {

/// Calls `column(prefix, name, value, decimals)` for each column in turn.
template <class Column>
void each_column(const Census& census, const Parameters& parameters, const Column& column) {
  const auto count = [&](std::string_view prefix, std::string_view name, std::int64_t value) {
    column(prefix, name, static_cast<double>(value), 0);
  };
  const auto soil = static_cast<double>(std::max<std::int64_t>(1, census.cells(Terrain::soil)));
  count("tick", "", census.tick);
  column("year", "", static_cast<double>(census.tick) / parameters.climate.year, 4);
  for (const Population& row : census.species) count("plants.", row.name, row.living);
  for (const Population& row : census.kinds) count("creatures.", row.name, row.living);
  for (const Population& row : census.species)
    column("plant_mass.", row.name, units_of(row.energy), 2);
  for (const Population& row : census.kinds)
    column("creature_energy.", row.name, units_of(row.energy), 2);
  column("cover", "", census.cover(), 4);
  count("burning", "", census.burning);
  column("wetness", "",
         units_of(census.book(Book::water).closing) / soil / parameters.soil.capacity, 4);
  column("free_minerals", "", units_of(census.free_minerals), 2);
  column("litter", "", units_of(census.litter), 2);
  for (const Balance& book : census.books)
    column("stock.", name_of(book.book), units_of(book.closing), 2);
  for (const Balance& book : census.books) {
    column("residual.", name_of(book.book), units_of(book.residual()),
           book.residual() == 0 ? 0 : 9);
  }
  const auto traits = [&](const Population& row, std::span<const std::string_view> names) {
    for (std::size_t trait = 0; trait < names.size(); ++trait) {
      column(fmt::format("{}.mean.", names[trait]), row.name, row.traits[trait].mean(), 4);
      column(fmt::format("{}.sd.", names[trait]), row.name, row.traits[trait].deviation(), 4);
    }
  };
  for (const Population& row : census.kinds) {
    count("births.", row.name, row.toll.births);
    for (std::size_t cause = 0; cause < kCauseNames.size(); ++cause)
      count(fmt::format("deaths.{}.", kCauseNames[cause]), row.name, row.toll.deaths[cause]);
    count("lineages.", row.name, std::ssize(row.lineages));
    column("diversity.", row.name, row.diversity(), 2);
    traits(row, kCreatureTraits);
  }
  for (const Population& row : census.species) traits(row, kPlantTraits);
  count("model", "", kModelVersion);
}

}  // namespace

std::string census_header(const Census& census, const Parameters& parameters) {
  std::string line;
  each_column(
      census, parameters,
      [&](std::string_view prefix, std::string_view name, double /*value*/, int /*decimals*/) {
        line += csv_field(fmt::format("{}{}", prefix, name)) + ',';
      });
  line.back() = '\n';
  return line;
}

std::string census_row(const Census& census, const Parameters& parameters) {
  std::string line;
  each_column(
      census, parameters,
      [&](std::string_view /*prefix*/, std::string_view /*name*/, double value, int decimals) {
        std::array<char, 64> digits{};
        if (!std::isnan(value))
          line.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value,
                                                   std::chars_format::fixed, decimals)
                                         .ptr);
        line += ',';
      });
  line.back() = '\n';
  return line;
}

}  // namespace hollow
