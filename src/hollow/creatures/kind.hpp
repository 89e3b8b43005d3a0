#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "hollow/core/parameter.hpp"

namespace hollow {

inline constexpr int kMostKinds = 127;
inline constexpr int kLongestSight = 64;

enum class Diet : std::uint8_t { plants, creatures };
inline constexpr std::array<std::string_view, 2> kDietNames = {"plants", "creatures"};

enum class Driver : std::uint8_t { brain, rule };
inline constexpr std::array<std::string_view, 2> kDriverNames = {"brain", "rule"};

enum class Reproduction : std::uint8_t { asexual, sexual };
inline constexpr std::array<std::string_view, 2> kReproductionNames = {"asexual", "sexual"};

#define HOLLOW_KIND_PARAMETERS(X) \
  X(Count, founders, {}, between(0, 2e7).at_founding(), "creatures", \
    "Creatures at tick 0; unless given, they come by density") \
  X(double, density, 0.005, between(0, 10).at_founding(), "a soil cell", \
    "Founders, where no count is given") \
  X(Diet, diet, Diet::plants, one_of(kDietNames), "", "What it eats") \
  X(Driver, controller, Driver::brain, one_of(kDriverNames), "", "What decides its actions") \
  X(std::string, senses, "fan, smell", any_names().at_founding().added(), "", \
    "What it senses, beside its own body") \
  X(std::string, actions, "turn, thrust, bite, breed", any_names().at_founding().added(), "", \
    "What it can do") \
  X(int, neurons, 8, between(4, 64).at_founding(), "", "Size of its brain") \
  X(double, instinct, 0, between(0, 1).at_founding(), "", \
    "How much of a founder's brain is wired to seek food; the rest is random") \
  X(std::string, stock, {}, any_text().at_founding(), "", \
    "A snapshot whose creatures of this name become `genomes`") \
  X(int, stock_size, 64, between(1, 1000).at_founding(), "creatures", "How many to take from it") \
  X(std::string, genomes, {}, any_text().at_founding(), "", \
    "Bodies and brains that the founders take in turn") \
  X(std::string, genomes_row, {}, any_text().at_founding(), "", \
    "The mass, top_speed, breeds_at, gift and sight at which those bodies are left unscaled") \
  X(double, mass, 40, between(0.001, 1e5), "g", "Its body, which a parent pays for") \
  X(int, sight, 12, between(1, kLongestSight), "cells", "Length of its rays") \
  X(double, smell, 1, between(0, 64), "cells", "How far off it smells") \
  X(double, scent, 3, between(0, 100), "a tick", "Scent that it leaves on its cell") \
  X(double, top_speed, 0.25, between(0, 1), "cells a tick", "Speed at full thrust") \
  X(double, momentum, 0.6, between(0, 1), "", \
    "Share of its speed that it keeps from tick to tick") \
  X(int, turn, 45, between(0, 180), "degrees", "Sharpest turn in a tick") \
  X(double, store, 120, between(0.001, 1e5), "energy", "Most that it can store") \
  X(double, founder_store, 1, between(0.001, 1), "", "Share of that with which a founder starts") \
  X(double, living_cost, 0.0044, between(0, 1), "energy a gram", "Paid each tick to stay alive") \
  X(double, seeing_cost, 0.002, between(0, 100), "energy a cell", \
    "Paid each tick for the length of its sight") \
  X(double, thinking_cost, 0.001, between(0, 100), "energy a neuron", \
    "Paid each tick for a brain that is in use") \
  X(double, legs_cost, 0.001, between(0, 1), "energy a gram", \
    "Paid each tick, times the fourth power of its top speed over the row's") \
  X(double, moving_cost, 0.03, between(0, 10), "energy a gram", \
    "Paid each tick, times the square of its speed") \
  X(double, bite, 10, between(0.001, 1e5), "g", \
    "A mouthful of plant, for a body of the row's mass") \
  X(double, gut, 0.1, between(0, 100), "", "How much of a plant a small body fails to digest") \
  X(double, bite_cost, 0.003, between(0, 1e5), "energy", "Paid for each bite or strike") \
  X(std::string, prey, "*", any_names().added(), "", "The kinds that it may strike; * is all") \
  X(double, reach, 1, between(0, 8), "cells", "How far ahead it can strike") \
  X(double, yield, 0.8, between(0, 1), "", "Share of a prey's body and store that it gains") \
  X(int, rest_after_kill, 40, between(0, 30000), "ticks", "Wait before the next strike") \
  X(int, rest_after_miss, 10, between(0, 30000), "ticks", "Wait before the next strike") \
  X(double, frailty, 0.5, between(0, 1), "", "Chance that a strike kills it") \
  X(double, escape, 0, between(0, 1).added(), "", \
    "Share of that chance that it is spared by running straight off at the hunter's top speed") \
  X(Reproduction, reproduction, Reproduction::asexual, one_of(kReproductionNames), "", \
    "Whether it needs a mate") \
  X(double, mate_reach, 6, between(0, 24), "cells", "How near the mate must be") \
  X(OptionalNumber, mate_gap, {}, between(0.001, 1000).added(), "", \
    "How unlike it a mate may be; unless given, any of its kind will do") \
  X(double, mate_hue, 1, between(0, 100).added(), "", "Weight of hue in that unlikeness") \
  X(double, breeds_alone, 0, between(0, 1).added(), "a tick", \
    "Chance that it breeds when it finds no mate") \
  X(double, brain_mutation, 0.0035, between(0, 1), "", "Chance that a birth changes each weight") \
  X(double, brain_step, 1.2, between(0, 4), "", \
    "Three times the usual size of that change; weights run from -2 to 2") \
  X(double, body_mutation, 0.02, between(0, 0.25), "", \
    "Usual share by which a birth changes each trait of the body") \
  X(int, maturity, 40, between(1, 30000), "ticks", \
    "Age before which it neither bites nor breeds; it lives on its gift") \
  X(double, breeds_at, 100, between(0, 1e5), "energy", "Store at which it can breed") \
  X(double, gift, 30, between(0.001, 1e5), "energy", "Store that it gives a child") \
  X(int, lifespan, 3600, between(1, 1e9), "ticks", "Age at which it dies") \
  X(std::string, colour, "#fff1d6", any_text(), "", "Its coat, as #rrggbb")

struct Kind {
  std::string name;
  HOLLOW_PARAMETERS(HOLLOW_KIND_PARAMETERS)

  /// The keys that declarations add, such as a trait's name.
  std::map<std::string, OptionalNumber, std::less<>> declared;

  [[nodiscard]] OptionalNumber given(std::string_view key) const {
    const auto found = declared.find(key);
    return found == declared.end() ? std::nullopt : found->second;
  }

  [[nodiscard]] bool chooses_mates() const {
    return reproduction == Reproduction::sexual && mate_gap;
  }
  [[nodiscard]] bool has_genomes() const {
    return genomes.find_first_not_of(" \t\r\n") != std::string::npos;
  }

  /// Browser and hunter.
  static std::vector<Kind> wild_kinds();
};

}  // namespace hollow
