#pragma once

// A common garden: a copy of a valley in which nobody is born or dies, and a sample of each kind is
// given another controller. A whole herd's intake is set by the supply, so only a small sample can
// show skill.

#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "hollow/world/world.hpp"

namespace hollow {

/// `evolved` is whatever drives the kind in its valley, and `blinded` the same with no rays.
enum class Treatment : std::uint8_t { evolved, blinded, founders, rule, visitors };
inline constexpr std::array<std::string_view, 5> kTreatmentNames = {"evolved", "blinded",
                                                                    "founders", "rule", "visitors"};

constexpr std::string_view name_of(Treatment treatment) {
  return kTreatmentNames[std::to_underlying(treatment)];
}

struct GardenPlan {
  /// Of each kind. A small kind gives up to a quarter, to make 40.
  double share = 0.05;
  int ticks = 600;
  /// Picks the sample, which is the same for every treatment. No creature is in two replicates, so
  /// a later one may have fewer of a kind, or none.
  int replicate = 0;
  /// Picks the order in which creatures are drawn.
  int lottery = 0;
  /// Another valley, whose brains the `visitors` treatment tries in this one's bodies.
  const World* visitors = nullptr;
};

/// For each kind, the grams a tick that each creature of its sample took. A kind that has no
/// visitors of its name and size of brain gets no figures from that treatment.
std::vector<std::vector<double>> run_garden(const World& world, Treatment treatment,
                                            const GardenPlan& plan);

}  // namespace hollow
