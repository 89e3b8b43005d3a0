#include "hollow/lab/trial.hpp"

namespace hollow {
namespace {

std::vector<double> each_one(std::span<const Entrant> entrants, const auto& value_of) {
  std::vector<double> values;
  for (const Entrant& entrant : entrants) values.push_back(static_cast<double>(value_of(entrant)));
  return values;
}

void score_still(std::span<const Entrant> entrants, Treatment treatment, Scores& scores) {
  scores.sample = std::max(scores.sample, entrants.size());
  scores.intake[treatment] = skewed_estimate(
      each_one(entrants, [](const Entrant& one) { return one.grams / one.ticks_lived; }));
  scores.catches[treatment] = skewed_estimate(
      each_one(entrants, [](const Entrant& one) { return 1.0 * one.catches / one.ticks_lived; }));
}

void score_living(std::span<const Entrant> entrants, Treatment treatment, Scores& scores) {
  scores.sample = std::max(scores.sample, entrants.size());
  double ticks = 0;
  for (const Entrant& entrant : entrants) ticks += entrant.ticks_lived;
  scores.killed[treatment] = rate_estimate(
      std::ranges::count(entrants, std::optional(Cause::hunter), &Entrant::death), ticks);
  scores.survival[treatment] =
      share_estimate(each_one(entrants, [](const Entrant& one) { return !one.death; }));
  scores.offspring[treatment] =
      skewed_estimate(each_one(entrants, [](const Entrant& one) { return one.children; }));
}

/// `garden(plan)` is run for each replicate, until one has nobody left to draw.
std::vector<Entrant> pooled(GardenPlan plan, int replicates, const auto& garden) {
  std::vector<Entrant> all;
  for (plan.replicate = 0; plan.replicate < replicates; ++plan.replicate) {
    const std::vector<Entrant> entrants = garden(plan);
    if (entrants.empty()) break;
    all.append_range(entrants);
  }
  return all;
}

std::vector<Treatment> treatments_for(const World& world, const GardenPlan& plan) {
  using enum Treatment;
  std::vector<Treatment> treatments = {evolved, blinded, founders, rule};
  if (plan.visitors != nullptr) treatments.push_back(visitors);
  for (const Treatment knockout : {unwary, without}) {
    if (!senses_lost(world.state().schema, knockout, plan).empty()) treatments.push_back(knockout);
  }
  return treatments;
}

}  // namespace

std::vector<KindTrial> run_trial(const World& world, const GardenPlan& plan, int replicates,
                                 const Gardens& gardens) {
  using Group = std::pair<int, Diet>;
  std::map<Group, KindTrial> trials;
  const auto enter = [&](const std::vector<Entrant>& entrants, Treatment treatment,
                         const auto& score) {
    std::map<Group, std::vector<Entrant>> by_group;
    std::map<std::pair<Group, std::int32_t>, std::vector<Entrant>> by_species;
    for (const Entrant& one : entrants) {
      by_group[{one.kind, one.diet}].push_back(one);
      if (one.species != 0) by_species[{{one.kind, one.diet}, one.species}].push_back(one);
    }
    for (const auto& [group, members] : by_group) score(members, treatment, trials[group]);
    for (const auto& [key, members] : by_species)
      score(members, treatment,
            trials[key.first].species[world.state().taxonomy.name_of(key.second)]);
  };
  for (const Treatment treatment :
       gardens.treatments.empty() ? treatments_for(world, plan) : gardens.treatments) {
    if (gardens.still)
      enter(pooled(plan, replicates,
                   [&](const GardenPlan& one) { return run_garden(world, treatment, one); }),
            treatment, score_still);
    for (const Diet diet : {Diet::plants, Diet::creatures}) {
      if (gardens.living)
        enter(pooled(plan, replicates,
                     [&](const GardenPlan& one) {
                       return run_living_garden(world, treatment, one, diet);
                     }),
              treatment, score_living);
    }
  }
  std::vector<KindTrial> listed;
  for (auto& [group, trial] : trials) {
    const Kind& kind = world.parameters().kinds[group.first];
    trial.name = kind.name;
    trial.diet = group.second;
    trial.controller = world.outside_controller(group.first)
                           ? "outside"
                           : kDriverNames[std::to_underlying(kind.controller)];
    listed.push_back(std::move(trial));
  }
  return listed;
}

}  // namespace hollow
