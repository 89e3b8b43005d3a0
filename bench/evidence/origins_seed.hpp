#pragma once

// One seed of `origins`, followed and measured. origins.cpp holds the figures to their targets.

#include <string>
#include <vector>

#include "hollow/world/world.hpp"

namespace hollow::evidence {

/// A valley's food web at one time. A species counts if it has 20 members and has lasted five
/// years.
struct Web {
  Web() = default;
  explicit Web(const World& world);

  int species = 0;
  /// Different main foods among them.
  int foods = 0;
  /// The members of those that take 80% or more from prey.
  std::int64_t hunters = 0;
  double youngest_origin_year = 0;
  std::int64_t mean_creatures = 0;
  /// Over the whole history: species that split from another, and the share of matings that
  /// crossed.
  std::int64_t arisen = 0;
  double crossed = 0;
  /// The mean, over the plant species, of the deviation of their flavours.
  double flavour_spread = 0;
  /// Each counted species' main food, number, mass and top speed.
  std::string listed;

  [[nodiscard]] bool is_whole() const {
    return foods >= 4 && hunters > 0 && mean_creatures >= 2500;
  }
};

/// Each is a ratio from trials at year 50, or 0 if it could not be tried.
struct Skills {
  double unwary_killed = 0;
  double catches_over_first = 0;
  double offspring_over_rule = 0;
  double deaf_killed = 0;
  double deaf_offspring = 0;
};

struct OriginsSeed {
  Web at_fifty;
  Web at_end;
  Skills skills;
  int first_hunters_year = 0;
  /// Years in which a species of 20 took most of its food from other species that lived on prey.
  int third_level_years = 0;
  /// The shares of plant-eaters that call at year 50, when they hear a meat-eater and when they do
  /// not.
  double alarmed_calls = 0;
  double calm_calls = 0;
};

/// `years` is 50 or more.
OriginsSeed follow_origins(int seed, int years);

}  // namespace hollow::evidence
