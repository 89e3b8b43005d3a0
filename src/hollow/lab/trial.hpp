#pragma once

#include <map>

#include "hollow/lab/estimate.hpp"
#include "hollow/world/garden.hpp"

namespace hollow {

/// How some creatures fared under each treatment that was tried.
struct Scores {
  using ByTreatment = std::map<Treatment, Estimate>;

  /// Different creatures, over all the replicates.
  std::size_t sample = 0;
  /// With no births or deaths: grams and kills a creature-tick.
  ByTreatment intake;
  ByTreatment catches;
  /// With them: deaths by strike a creature-tick, the share left alive, and the children that each
  /// bore.
  ByTreatment killed;
  ByTreatment survival;
  ByTreatment offspring;
};

inline constexpr std::array<std::pair<std::string_view, Scores::ByTreatment Scores::*>, 5> kScores =
    {{{"intake", &Scores::intake},
      {"catches", &Scores::catches},
      {"killed", &Scores::killed},
      {"survival", &Scores::survival},
      {"offspring", &Scores::offspring}}};

/// A kind's plant-eaters, or its meat-eaters.
struct KindTrial : Scores {
  std::string name;
  Diet diet = Diet::plants;
  /// What drives the `evolved` treatment: "brain", "rule" or "outside".
  std::string_view controller;
  /// By name, in a valley that names them.
  std::map<std::string, Scores> species;
};

/// The gardens that a trial runs.
struct Gardens {
  /// For intake and catches.
  bool still = true;
  /// For the other scores, which take twice as long.
  bool living = true;
  /// If none is given, all that the valley and the plan allow.
  std::vector<Treatment> treatments;
};

/// Runs the gardens for each treatment and replicate. It has an entry for each kind and diet that
/// has anyone alive, by kind and with plant-eaters first.
std::vector<KindTrial> run_trial(const World& world, const GardenPlan& plan = {},
                                 int replicates = 2, const Gardens& gardens = {});

}  // namespace hollow
