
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

Json json_of(const KindTrial& trial) {
  Json result = {{"kind", trial.name}, {"controller", trial.controller}, {"sample", trial.sample}};
  for (const auto& [treatment, intake] : trial.intake) {
    result["intake"][name_of(treatment)] = intake.mean;
    result["intervals"][name_of(treatment)] =
        intake.has_interval() ? Json{intake.low, intake.high} : Json();
  }
  return result;
}

void print(const KindTrial& trial) {
  std::println("\n{}, a sample of {}", trial.name, trial.sample);
  const bool brained = trial.controller == "brain";
  Table table({"<controller", "g a tick", "95% interval", brained ? "of evolved" : "of its own"});
  const double evolved = trial.intake.at(Treatment::evolved).mean;
  for (const auto& [treatment, intake] : trial.intake) {
    // Under the rule, the row of that name is its own.
    if (treatment == Treatment::evolved && !brained) continue;
    table.add(
        {std::string(name_of(treatment)), std::format("{:.4f}", intake.mean),
         intake.has_interval() ? std::format("{:.4f} to {:.4f}", intake.low, intake.high) : "none",
         evolved > 0 ? std::format("{:.0f}%", 100 * intake.mean / evolved) : ""});
  }
  table.print();
}

}  // namespace

Status trial(const TrialCommand& command) {
  GardenPlan plan;
  read_into(&plan.share, "--share", command.share, between(0.0001, 1));
  read_into(&plan.ticks, "--ticks", command.ticks, between(1, 1e6));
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
    std::println("Intake at tick {}, over {} with no births or deaths", world.tick(),
                 counted(plan.ticks, "tick"));
    std::ranges::for_each(trials, print);
    return kDone;
  }
  // The browsers' figures, or else the first kind's, stand at the top.
  const auto browsers = std::ranges::find(trials, "browser", &KindTrial::name);
  Json result = json_of(browsers != trials.end() ? *browsers : trials.front());
  result.update({{"model", kModelVersion}, {"tick", world.tick()}});
  for (const KindTrial& kind : trials) result["kinds"][kind.name] = json_of(kind);
  return print_json(result);
}

}  // namespace hollow::cli
