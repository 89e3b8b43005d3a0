#pragma once

#include "hollow/creatures/anatomy.hpp"

namespace hollow {

/// The column that holds a creature's species, in a valley that names them.
inline constexpr std::string_view kSpeciesColumn = "species";

/// What the declarations that one valley uses add to its state and its rows. All are in order of
/// their owners' names, so the order in which a program declares them means nothing.
struct Schema {
  /// `processes` are the valley's own. Throws InputError if there is no room for all that they
  /// and the kinds declare.
  explicit Schema(std::span<const Kind> kinds = {},
                  std::span<const Declaration* const> processes = {});

  /// A declared sense or action, and where its columns start.
  template <class Declared>
  struct Placed {
    const Declared* declared;
    int first;
  };

  [[nodiscard]] bool uses(std::string_view name) const {
    return std::ranges::contains(in_use, name, &Declaration::name);
  }

  /// Each gives a place in its list, or -1 if the valley has none of that name.
  [[nodiscard]] int column(std::string_view name) const;
  [[nodiscard]] int grid(std::string_view name) const;
  [[nodiscard]] int action(std::string_view name) const;
  /// The first of a sense's columns.
  [[nodiscard]] int sense(std::string_view name) const;

  /// A line that a declaration in use has added to the books.
  template <class Substance>
  [[nodiscard]] Flow<Substance> flow(std::string_view name) const {
    return {line_of(book_of(Substance{}), name)};
  }

  /// The columns of Senses and then the declared ones, and likewise for Action.
  [[nodiscard]] std::vector<std::string> sense_names() const;
  [[nodiscard]] std::vector<std::string> action_names() const;

  /// By kind.
  std::vector<Anatomy> anatomies;
  std::vector<const Declaration*> in_use;
  std::vector<const DeclaredTrait*> traits;
  /// The fan and smell come first, since other senses may read what they found.
  std::vector<Placed<DeclaredSense>> senses;
  /// Only those that have no place in Action.
  std::vector<Placed<DeclaredAction>> actions;
  int sense_columns = 0;
  /// The traits' come first, in their order.
  std::vector<DeclaredColumn> columns;
  /// The place of kSpeciesColumn, or -1.
  int species_column = -1;
  std::vector<DeclaredGrid> grids;
  /// Every line of the books, the usual ones too.
  std::vector<FlowName> flows;

 private:
  void add(const Declaration& declaration, bool of_all_kinds = false);
  [[nodiscard]] int line_of(Book book, std::string_view name) const;
};

}  // namespace hollow
