
#include <format>
#include <print>

#include "commands.hpp"
#include "counted.hpp"
#include "hollow/core/error.hpp"
#include "hollow/lab/runs/opening.hpp"
#include "hollow/lab/trial.hpp"
#include "table.hpp"

namespace hollow::cli {
namespace {

Json json_of(const Scores& scores) {
  Json result = {{"sample", scores.sample}};
  for (const auto& [score, member] : kScores) {
    Json& intervals =
        result[member == &Scores::intake ? "intervals" : std::format("{}_intervals", score)];
    Json means;
    for (const auto& [treatment, estimate] : scores.*member) {
      means[name_of(treatment)] = estimate.mean;
      intervals[name_of(treatment)] =
          estimate.has_interval() ? Json{estimate.low, estimate.high} : Json();
    }
    result[score] = means;
  }
  return result;
}

Json json_of(const KindTrial& trial) {
  Json result = {{"kind", trial.name},
                 {"eats", kDietNames[std::to_underlying(trial.diet)]},
                 {"controller", trial.controller}};
  result.update(json_of(static_cast<const Scores&>(trial)));
  return result;
}

void print_scores(const std::string& title, const KindTrial& trial, const Scores& scores) {
  std::println("\n{}, a sample of {}", title, scores.sample);
  const bool brained = trial.controller == "brain";
  const bool hunts = trial.diet == Diet::creatures;
  Table table({"<controller", "g a tick", "95% interval", brained ? "of evolved" : "of its own",
               hunts ? "kills a 1000 ticks" : "killed a 1000 ticks", "survival", "offspring"});
  const double evolved = scores.intake.at(Treatment::evolved).mean;
  for (const auto& [treatment, intake] : scores.intake) {
    // Under the rule, the row of that name is its own.
    if (treatment == Treatment::evolved && !brained) continue;
    table.add(
        {std::string(name_of(treatment)), std::format("{:.4f}", intake.mean),
         intake.has_interval() ? std::format("{:.4f} to {:.4f}", intake.low, intake.high) : "none",
         evolved > 0 ? std::format("{:.0f}%", 100 * intake.mean / evolved) : "",
         std::format("{:.2f}", 1000 * (hunts ? scores.catches : scores.killed).at(treatment).mean),
         std::format("{:.0f}%", 100 * scores.survival.at(treatment).mean),
         std::format("{:.2f}", scores.offspring.at(treatment).mean)});
  }
  table.print();
}

void print_all(std::span<const KindTrial> trials) {
  // Fewer than this tell nothing, and are only in the JSON.
  constexpr std::size_t kLeastShown = 10;
  for (const KindTrial& trial : trials) {
    const bool mixed = std::ranges::count(trials, trial.name, &KindTrial::name) > 1;
    const char* const eaters = trial.diet == Diet::plants ? "'s plant-eaters" : "'s meat-eaters";
    print_scores(trial.name + (mixed ? eaters : ""), trial, trial);
    for (const auto& [name, scores] : trial.species) {
      if (scores.sample >= kLeastShown && scores.sample < trial.sample)
        print_scores("of them, " + name, trial, scores);
    }
  }
}

}  // namespace

Status trial(const TrialCommand& command) {
  GardenPlan plan;
  read_into(&plan.share, "--share", command.share, between(0.0001, 1));
  read_into(&plan.ticks, "--ticks", command.ticks, between(1, 1e6));
  const std::string without = command.without.value_or("");
  for (const std::string_view sense : names_in(without)) plan.without.emplace_back(sense);
  const int replicates = number_of<int>("--replicates", command.replicates, 1, 1000).value_or(2);
  const World world = open_world(
      command.source,
      {.threads = number_of<int>("--threads", command.threads, 1, kMostThreads).value_or(0)}, tell);
  std::optional<World> visitors;
  if (command.against) plan.visitors = &visitors.emplace(open_world(*command.against, {}, tell));
  const std::vector<KindTrial> trials = run_trial(world, plan, replicates);
  if (trials.empty()) throw InputError(std::format("no creature is alive in {}", command.source));

  for (const KindTrial& kind : trials) {
    if (!command.against || kind.intake.contains(Treatment::visitors)) continue;
    tell(std::format("{} has no living {} that a brain of this size drives", *command.against,
                     kind.name));
  }

  if (world.scenario().provenance.diverged)
    tell("a program has steered this valley, so its brains may not have been selected");
  if (!command.json) {
    std::println("Intake at tick {}, over {} with no births or deaths; then their fates, with both",
                 world.tick(), counted(plan.ticks, "tick"));
    print_all(trials);
    return kDone;
  }
  // The browsers' figures, or else the first kind's, stand at the top.
  const auto browsers = std::ranges::find(trials, "browser", &KindTrial::name);
  Json result = json_of(browsers != trials.end() ? *browsers : trials.front());
  result.update({{"model", kModelVersion}, {"tick", world.tick()}});
  result["species"] = Json::object();
  for (const KindTrial& kind : trials) {
    Json& own = result["kinds"][kind.name];
    (own.is_null() ? own : own["meat_eaters"]) = json_of(kind);
    // A species that straddles the two diets is given by its larger part.
    for (const auto& [name, scores] : kind.species) {
      Json& species = result["species"][name];
      if (species.is_null() || species["sample"] < scores.sample) species = json_of(scores);
    }
  }
  return print_json(result);
}

}  // namespace hollow::cli
