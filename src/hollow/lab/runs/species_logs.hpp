#pragma once

#include "hollow/lab/runs/table_log.hpp"
#include "hollow/world/world.hpp"

namespace hollow {

/// The growing tables of a valley that names its species of creature.
class SpeciesLogs {
 public:
  SpeciesLogs(const Path& folder, const World& world);

  /// Ticks until the year ends, since a world keeps only its last year's meals.
  [[nodiscard]] std::int64_t ticks_left(std::int64_t tick) const { return year_ - tick % year_; }
  /// Adds the news since the last call, and the meals of a year that has just ended.
  void add_events(const World& world);

  TableLog species;
  TableLog food_web;
  TableLog news;

 private:
  std::int64_t year_;
  std::int64_t news_told_;
  std::int64_t web_tick_ = -1;
};

}  // namespace hollow
