#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "hollow/platform/workers.hpp"
#include "hollow/world/measure/moments.hpp"
#include "hollow/world/state.hpp"

namespace hollow {

/// One species or kind.
struct Population {
  std::string name;
  std::int64_t living = 0;
  /// Waiting in the ground.
  std::int64_t seeds = 0;
  /// The plants' mass, or the creatures' bodies and stores, in quanta.
  Total energy = 0;
  VitalCounts vitals;
  std::vector<Moments> traits;
  /// Of a kind, largest first.
  std::vector<Lineage> lineages;

  /// Null if it has no such trait.
  [[nodiscard]] const Moments* trait(std::string_view trait_name) const;

  /// The number of equal lineages that would be as diverse: the inverse of Simpson's index.
  [[nodiscard]] double diversity() const;

  /// The tick at which the last one died, if it once lived and nothing of it is left.
  [[nodiscard]] std::optional<std::int64_t> extinct_at() const;
};

/// A species of creature that has living members. Its `vitals` and `lineages` are not kept.
struct CreatureSpecies : Population {
  Taxon taxon;
  std::string parent;
  /// The shares of its last year's food: from each plant species, and last from prey.
  std::vector<double> diet;
};

/// One book: opening + inflows - outflows = closing, where closing is counted from the state.
struct Balance {
  Book book;
  Total opening = 0;
  Total net_flow = 0;
  Total closing = 0;
  /// The lowest single stock, in quanta, if it is below zero.
  double lowest = 0;

  /// What the valley holds that no flow accounts for.
  [[nodiscard]] Total residual() const { return closing - opening - net_flow; }
};

/// What a valley holds at one tick, counted cell by cell and creature by creature.
struct Census {
  std::int64_t tick = 0;
  std::vector<Population> species;
  std::vector<Population> kinds;
  /// In order of origin, if the valley names them.
  std::optional<std::vector<CreatureSpecies>> creature_species;
  /// Cells of each Terrain.
  std::array<std::int64_t, 3> ground{};
  std::int64_t burning = 0;
  /// In quanta.
  Total free_minerals = 0;
  Total litter = 0;
  Ledger flows;
  std::vector<FlowName> flow_names;
  /// The sum over each declared grid, in quanta.
  std::vector<std::pair<std::string_view, Total>> grids;
  std::array<Balance, kBooks.size()> books = {{{Book::water}, {Book::minerals}, {Book::energy}}};

  [[nodiscard]] std::int64_t cells(Terrain terrain) const {
    return ground[std::to_underlying(terrain)];
  }
  [[nodiscard]] const Balance& book(Book book) const { return books[std::to_underlying(book)]; }
  /// The share of the soil on which a plant stands.
  [[nodiscard]] double cover() const;

  /// Throws AuditError, naming the book, the tick and the amount, unless every book closes.
  void audit() const;
};

/// A kind's traits with nobody counted: generation, those of the body, hue, and the declared ones.
std::vector<Moments> traits_of(const Schema& schema, int kind);
/// Counts one creature in its kind's.
void count_traits(const Schema& schema, const Herd& herd, int index, std::span<Moments> traits);

/// The names of the traits that any of the populations has.
std::vector<std::string_view> trait_names(std::span<const Population> populations);

/// It has only the names.
Census census_of_nobody(const Parameters& parameters);

Census take_census(const State& state, const Parameters& parameters, const Workers& workers);

}  // namespace hollow
