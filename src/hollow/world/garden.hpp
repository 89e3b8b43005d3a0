#pragma once

// A common garden: a copy of a valley in which a sample of each kind is given another controller. A
// whole herd's intake is set by the supply, so only a small sample can show skill.

#include "hollow/world/world.hpp"

namespace hollow {

/// `evolved` is whatever drives the kind in its valley. `blinded` is the same with no rays,
/// `unwary` with no sense of what other creatures are, and `without` with none of the plan's
/// senses.
enum class Treatment : std::uint8_t { evolved, blinded, founders, rule, visitors, unwary, without };
inline constexpr std::array<std::string_view, 7> kTreatmentNames = {
    "evolved", "blinded", "founders", "rule", "visitors", "unwary", "without"};

constexpr std::string_view name_of(Treatment treatment) {
  return kTreatmentNames[std::to_underlying(treatment)];
}

struct GardenPlan {
  /// Of each kind's plant-eaters, and of its meat-eaters. Where they are few, up to a quarter are
  /// taken, to make 40.
  double share = 0.05;
  int ticks = 600;
  /// Picks the sample, which is the same for every treatment. No creature is in two replicates, so
  /// a later one may have fewer of a kind, or none.
  int replicate = 0;
  /// Picks the order in which creatures are drawn.
  int lottery = 0;
  /// Another valley, whose brains the `visitors` treatment tries in this one's bodies.
  const World* visitors = nullptr;
  /// The senses that the treatment `without` lacks.
  std::vector<std::string> without;
};

/// How one creature of the sample fared.
struct Entrant {
  std::int64_t id = 0;
  int kind = 0;
  Diet diet = Diet::plants;
  /// Its species' number, or 0.
  std::int32_t species = 0;
  double grams = 0;
  int catches = 0;
  int children = 0;
  int ticks_lived = 0;
  std::optional<Cause> death;
};

/// The senses that a treatment takes away. Throws InputError for one that the valley lacks.
std::vector<std::string_view> senses_lost(const Schema& schema, Treatment treatment,
                                          const GardenPlan& plan);

/// Nobody is born or dies, and stores stay at half. The sample is in order of id. Creatures that
/// have no visitors of their kind, diet and size of brain are left out of that treatment.
std::vector<Entrant> run_garden(const World& world, Treatment treatment, const GardenPlan& plan);

/// Life and death go on, but with no fire. Only those of one diet are treated, since hunters that
/// did worse would make their prey seem to do better.
std::vector<Entrant> run_living_garden(const World& world, Treatment treatment,
                                       const GardenPlan& plan, Diet diet);

}  // namespace hollow
