#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hollow/core/parameter.hpp"

namespace hollow {

inline constexpr int kMostKinds = 255;
inline constexpr int kLongestSight = 64;

enum class Diet : std::uint8_t { plants, creatures };
inline constexpr std::array<std::string_view, 2> kDietNames = {"plants", "creatures"};

enum class Mind : std::uint8_t { rule };
inline constexpr std::array<std::string_view, 1> kMindNames = {"rule"};

#define HOLLOW_KIND_PARAMETERS(X) \
  X(Count, founders, {}, between(0, 2e7).at_founding(), "creatures", \
    "Creatures at tick 0; unless given, they come by density") \
  X(double, density, 0.005, between(0, 10).at_founding(), "a soil cell", \
    "Founders, where no count is given") \
  X(Diet, diet, Diet::plants, one_of(kDietNames), "", "What it eats") \
  X(Mind, controller, Mind::rule, one_of(kMindNames), "", "What decides its actions") \
  X(double, mass, 40, between(0.001, 1e5), "g", "Its body, which a parent pays for") \
  X(int, sight, 12, between(1, kLongestSight), "cells", "Length of its rays") \
  X(double, smell, 2, between(0, 64), "cells", "How far off it smells") \
  X(double, scent, 1, between(0, 100), "a tick", "Scent that it leaves on its cell") \
  X(double, top_speed, 0.25, between(0, 1), "cells a tick", "Speed at full thrust") \
  X(double, momentum, 0.6, between(0, 1), "", \
    "Share of its speed that it keeps from tick to tick") \
  X(int, turn, 30, between(0, 180), "degrees", "Sharpest turn in a tick") \
  X(double, store, 120, between(0.001, 1e5), "energy", \
    "Most that it can store; a founder's is full") \
  X(double, living_cost, 0.0054, between(0, 1), "energy a gram", "Paid each tick to stay alive") \
  X(double, seeing_cost, 0.002, between(0, 100), "energy a cell", \
    "Paid each tick for the length of its sight") \
  X(double, moving_cost, 0.03, between(0, 10), "energy a gram", \
    "Paid each tick, times the square of its speed") \
  X(double, bite, 2, between(0.001, 1e5), "g", "A mouthful of plant") \
  X(double, bite_cost, 0.01, between(0, 1e5), "energy", "Paid for each bite or strike") \
  X(double, reach, 1, between(0, 8), "cells", "How far ahead it can strike") \
  X(double, yield, 0.8, between(0, 1), "", "Share of a prey's body and store that it gains") \
  X(int, rest_after_kill, 40, between(0, 30000), "ticks", "Wait before the next strike") \
  X(int, rest_after_miss, 10, between(0, 30000), "ticks", "Wait before the next strike") \
  X(double, frailty, 0.5, between(0, 1), "", "Chance that a strike kills it") \
  X(int, maturity, 100, between(1, 30000), "ticks", \
    "Age before which it neither breeds nor strikes") \
  X(double, breeds_at, 100, between(0, 1e5), "energy", "Store at which it can breed") \
  X(double, gift, 30, between(0.001, 1e5), "energy", "Store that it gives a child") \
  X(int, lifespan, 3600, between(1, 1e9), "ticks", "Age at which it dies") \
  X(std::string, colour, "#fff1d6", any_text(), "", "Its coat, as #rrggbb")

struct Kind {
  std::string name;
  HOLLOW_PARAMETERS(HOLLOW_KIND_PARAMETERS)

  /// Browser and hunter.
  static std::vector<Kind> wild_kinds();
};

}  // namespace hollow
