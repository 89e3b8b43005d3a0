#pragma once

// The species of creature that a valley has had, what they ate, and the news. They are labels, and
// change nothing that a creature does. A snapshot holds each row as its 64-bit numbers, in order.

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include "hollow/core/encounters.hpp"

namespace hollow {

inline constexpr std::string_view kTaxonomyProcess = "taxonomy";

/// One species of creature.
struct Taxon {
  /// Counted from 1, with gaps, and never used twice.
  std::int64_t number = 0;
  /// The species that it split from; 0 if it was founded.
  std::int64_t parent = 0;
  std::int64_t kind = 0;
  std::int64_t origin = 0;
  /// The tick at which it was found to be gone; 0 until then.
  std::int64_t end = 0;
  /// The species that it merged into, if it ended so.
  std::int64_t successor = 0;
  /// Its most members at any review, and a cell in its range at the last.
  std::int64_t peak = 0;
  std::int64_t x = 0;
  std::int64_t y = 0;
  /// Its members' births: from a mating, from one with another species, and with no mate.
  std::int64_t matings = 0;
  std::int64_t crossings = 0;
  std::int64_t lone_births = 0;
  /// 1 once it has had a year in which most of its food was prey.
  std::int64_t has_hunted = 0;
};

/// What one species took of one food in one year.
struct Meal {
  std::int64_t eater = 0;
  /// The tick that ended the year; 0 for the year under way.
  std::int64_t until = 0;
  /// A plant species' row plus one, or else 0 and a creature species' number.
  std::int64_t plant = 0;
  std::int64_t prey = 0;
  /// In Encounters::kFoodParts of a gram.
  std::int64_t food = 0;
  std::int64_t kills = 0;

  [[nodiscard]] auto key() const { return std::array{eater, until, plant, prey}; }
};

// NOLINTNEXTLINE(performance-enum-size): it is a column of a row of 64-bit numbers
enum class Headline : std::int64_t {
  founded,
  arose,
  died_out,
  merged,
  first_meat_eater,
  meat_eater,
  great_fire
};
inline constexpr std::array<std::string_view, 7> kHeadlineNames = {
    "founded", "arose", "died_out", "merged", "first_meat_eater", "meat_eater", "great_fire"};

struct NewsItem {
  std::int64_t tick = 0;
  Headline what = Headline::founded;
  std::int64_t x = 0;
  std::int64_t y = 0;
  /// The species, and the one that it came from or merged into; or 0.
  std::int64_t species = 0;
  std::int64_t other = 0;
  /// Its members, or the cells that a fire burnt.
  std::int64_t size = 0;
};

struct Taxonomy {
  /// Past these, the ended species that lasted least and the oldest news are forgotten.
  static constexpr std::size_t kMostTaxa = 1024;
  static constexpr std::size_t kMostNews = 4096;

  /// In order of number.
  std::vector<Taxon> taxa;
  /// In order of key: each species' year so far, and the last year before that in which it ate.
  std::vector<Meal> meals;
  std::vector<NewsItem> news;
  /// How many items there have been, the forgotten too.
  std::int64_t news_count = 0;
  std::int64_t last_number = 0;
  /// 1 once any species has hunted.
  std::int64_t has_hunters = 0;
  /// Gives each seed's species their own names.
  std::int64_t naming = 0;

  /// Calls `visit(name, rows)`.
  static void each_table(const auto& visit, auto& taxonomy) {
    visit("taxa", taxonomy.taxa);
    visit("meals", taxonomy.meals);
    visit("news", taxonomy.news);
  }

  /// Null if there is none, or it has been forgotten.
  [[nodiscard]] auto* find(this auto& self, std::int64_t number) {
    const auto found = std::ranges::lower_bound(self.taxa, number, {}, &Taxon::number);
    return found != self.taxa.end() && found->number == number ? &*found : nullptr;
  }
  /// Three syllables; empty for the number 0.
  [[nodiscard]] std::string name_of(std::int64_t number) const;
  /// A species' last whole year, or the year so far if it has none.
  [[nodiscard]] std::span<const Meal> meals_of(std::int64_t number) const;
  /// The shares of those meals that came from each plant species, and last from prey. They are all
  /// 0 if it has yet to eat.
  [[nodiscard]] std::vector<double> diet_of(std::int64_t number, std::size_t plants) const;

  /// Gives a species its number and enters it. Returns 0 if every slot is taken.
  std::int64_t add(Taxon taxon);
  void report(const NewsItem& item);
  /// Enters the meals and matings, and clears them.
  void take_in(Encounters& encounters);
  void close_year(std::int64_t tick, std::size_t plants);
};

}  // namespace hollow
