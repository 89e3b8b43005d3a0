#pragma once

// What every trait, sense, action and process can declare. docs/extending.md shows how.

#include <algorithm>
#include <any>
#include <deque>
#include <format>
#include <optional>
#include <string_view>
#include <vector>

#include "hollow/core/books.hpp"
#include "hollow/core/error.hpp"
#include "hollow/core/parameter.hpp"

namespace hollow {

/// Any struct that has HOLLOW_PARAMETERS, or none.
class ParameterTable {
 public:
  ParameterTable() = default;
  template <class Table>
    requires requires(Table table) { table.settings(); } && (!std::same_as<Table, ParameterTable>)
  ParameterTable(Table table)  // NOLINT(*-explicit-*): a declaration just names its struct
      : table_(std::move(table)),
        settings_([](std::any& held) { return std::any_cast<Table&>(held).settings(); }) {}

  [[nodiscard]] bool empty() const { return settings_ == nullptr; }
  [[nodiscard]] std::vector<Setting> settings() {
    return settings_ != nullptr ? settings_(table_) : std::vector<Setting>{};
  }

  /// Null if it holds another type.
  template <class Table>
  [[nodiscard]] auto* as(this auto& self) {
    return std::any_cast<Table>(&self.table_);
  }

 private:
  std::any table_;
  std::vector<Setting> (*settings_)(std::any&) = nullptr;
};

/// A whole number, never below zero, that each creature carries.
struct DeclaredColumn {
  std::string_view name;
  std::string_view meaning;
  /// For a newborn, and for each creature of a snapshot that lacks the column.
  std::int32_t initial = 0;
  /// How many make one of the units that users see.
  double parts = 1;
  /// A child takes the value of the parent that bore it.
  bool inherited = false;
  /// Whether its mean is worth a place in the census.
  bool counted = true;
};

/// An amount on each cell, which starts at zero. It is also a layer of the map.
struct DeclaredGrid {
  std::string_view name;
  std::string_view meaning;
  /// The book that counts it as a stock, if one does.
  std::optional<Book> book;
  /// The top of the layer's scale.
  double top = 1;
};

struct Declaration {
  /// Scenarios switch it on by this name.
  std::string_view name;
  std::string_view meaning;
  /// They form the scenario's table of that name.
  ParameterTable parameters;
  std::vector<DeclaredColumn> columns;
  std::vector<DeclaredGrid> grids;
  std::vector<FlowName> flows;
  /// The traits, senses and actions that a kind must have in order to have this.
  std::vector<std::string_view> needs;
};

/// Every declaration of one sort that the program has. A declaration never moves.
template <class Declared>
using Catalogue = std::deque<Declared>;

/// The names in a list that commas part.
std::vector<std::string_view> names_in(std::string_view list);

/// Throws InputError, since `key` names something that is not among `known`.
[[noreturn]] void refuse_name(std::string_view key, std::string_view name,
                              std::span<const std::string_view> known);

/// The declarations that a list names, in order of name. Throws InputError, naming `key`.
template <class Declared>
std::vector<const Declared*> chosen_from(const Catalogue<Declared>& catalogue,
                                         std::string_view list, const auto& key) {
  std::vector<const Declared*> chosen;
  for (const std::string_view name : names_in(list)) {
    const auto found = std::ranges::find(catalogue, name, &Declaration::name);
    if (found == catalogue.end()) {
      std::vector<std::string_view> known;
      for (const Declared& one : catalogue) known.push_back(one.name);
      refuse_name(key(), name, known);
    }
    if (!std::ranges::contains(chosen, &*found)) chosen.push_back(&*found);
  }
  std::ranges::sort(chosen, {}, &Declaration::name);
  return chosen;
}

/// The parameters of each declaration that has some.
struct DeclaredParameters {
  std::vector<std::pair<std::string_view, ParameterTable>> tables;

  template <class Table>
  [[nodiscard]] auto& of(this auto& self) {
    for (auto& [name, table] : self.tables) {
      if (auto* found = table.template as<Table>()) return *found;
    }
    throw std::logic_error("no declaration has these parameters");
  }
};

}  // namespace hollow
