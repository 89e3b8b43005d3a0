#include "hollow/io/census_table.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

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
  count("model", "", kModelVersion);
}

std::string csv_field(const std::string& text) {
  if (text.find_first_of(",\"") == std::string::npos) return text;
  std::string field = "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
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
        line.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value,
                                                 std::chars_format::fixed, decimals)
                                       .ptr);
        line += ',';
      });
  line.back() = '\n';
  return line;
}

}  // namespace hollow
