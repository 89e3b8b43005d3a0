
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <format>
#include <print>

#include "evidence.hpp"
#include "hollow/lab/trial.hpp"

namespace hollow::evidence {
namespace {

/// The constants were tuned on seeds below 100.
constexpr int kFirstSeed = 101;
constexpr int kSeeds = 10;
/// The first few run for 200 years, and have a twin with no mutation.
constexpr int kLongSeeds = 3;

/// How a valley has fared up to some year.
struct Survival {
  bool whole = true;
  std::int64_t mean_creatures = 0;
  std::int64_t fewest_hunters = std::numeric_limits<std::int64_t>::max();
  std::int64_t fewest_plants = std::numeric_limits<std::int64_t>::max();
  double least_cover = 1;
  double most_cover = 0;
  Census last;

  void watch(World& world, double years) {
    while (world.tick() < world.parameters().ticks_in(years)) {
      world.step(300);
      last = world.census();
      last.audit();
      least_cover = std::min(least_cover, last.cover());
      most_cover = std::max(most_cover, last.cover());
      fewest_hunters = std::min(fewest_hunters, last.kinds[1].living);
      fewest_plants =
          std::min(fewest_plants, std::ranges::min(last.species, {}, &Population::living).living);
      whole = whole && fewest_hunters > 0 && fewest_plants > 0 && last.kinds[0].living > 0;
    }
    mean_creatures = world.state().creature_ticks / world.tick();
  }

  [[nodiscard]] bool passes() const { return whole && mean_creatures >= 3000; }
};

struct Seed {
  Survival at_fifty;
  Survival at_end;
  std::vector<KindTrial> trials;

  /// In the valley of the twin with no mutation, with these brains as its visitors.
  std::vector<KindTrial> away;

  /// The evolved intake of a kind over that of another treatment; 0 if it was not tried. Against
  /// the twin it is the geometric mean over both valleys, so that neither has the home advantage.
  [[nodiscard]] double gain(std::size_t kind, Treatment other) const {
    const auto within = [&](const std::vector<KindTrial>& valley) {
      if (kind >= valley.size() || !valley[kind].intake.contains(other)) return 0.0;
      return valley[kind].intake.at(Treatment::evolved).mean / valley[kind].intake.at(other).mean;
    };
    if (other != Treatment::visitors) return within(trials);
    return within(away) > 0 ? std::sqrt(within(trials) / within(away)) : 0;
  }
};

std::string survival_row(int index, int years, const Survival& survival) {
  std::string row =
      std::format("| {} | {} | {} | {} | {} | {:.0f}-{:.0f}% |", kFirstSeed + index, years,
                  survival.mean_creatures, survival.fewest_hunters, survival.fewest_plants,
                  100 * survival.least_cover, 100 * survival.most_cover);
  for (const Population& kind : survival.last.kinds) {
    const std::vector<Moments>& traits = kind.traits;
    row += std::format(" {:.0f}, {:.1f}, {:.2f}, {:.0f}, {:.0f} |", traits[1].mean(),
                       traits[2].mean(), traits[3].mean(), traits[4].mean(), traits[5].mean());
  }
  return row + "\n";
}

std::string skill_row(int index, const Seed& seed) {
  std::string row = std::format("| {} |", kFirstSeed + index);
  for (const std::size_t kind : {0, 1}) {
    for (const Treatment other :
         {Treatment::founders, Treatment::rule, Treatment::visitors, Treatment::blinded}) {
      row += seed.gain(kind, other) > 0 ? std::format(" {:.2f} |", seed.gain(kind, other)) : " |";
    }
  }
  return row + "\n";
}

Seed follow(int index) {
  const std::string seed = std::format("world.seed={}", kFirstSeed + index);
  World world = founded("valley", {seed});
  Seed result;
  result.at_fifty.watch(world, 50);
  std::optional<World> twin;
  if (index < kLongSeeds)
    twin.emplace(founded("valley", {seed, "world.mutation=0"})).step(world.tick());
  result.trials = run_trial(world, {.visitors = twin ? &*twin : nullptr}, 2, {.living = false});
  if (twin) result.away = run_trial(*twin, {.visitors = &world}, 2, {.living = false});
  std::print(stderr, "{}{}", survival_row(index, 50, result.at_fifty), skill_row(index, result));
  if (index >= kLongSeeds) return result;
  result.at_end = result.at_fifty;
  result.at_end.watch(world, 200);
  std::print(stderr, "{}", survival_row(index, 200, result.at_end));
  return result;
}

/// Both kinds are held to the same targets.
bool report_skill(std::span<const Seed> seeds, std::size_t kind, const std::string& name) {
  const auto least = [&](std::span<const Seed> among, Treatment other) {
    return std::ranges::min(among, {}, [&](const Seed& seed) { return seed.gain(kind, other); })
        .gain(kind, other);
  };
  double of_rule = 0;
  for (const Seed& seed : seeds) of_rule += seed.gain(kind, Treatment::rule) / kSeeds;
  const double random = least(seeds, Treatment::founders);
  const double twin = least(seeds.first(kLongSeeds), Treatment::visitors);
  const double loss = 1 - 1 / least(seeds, Treatment::blinded);
  const std::array met = {
      report(name + "' intake over random founders'", "5",
             std::format("{:.1f} at the least", random), random >= 5),
      report("over the rule's", "1 on average", std::format("{:.2f}", of_rule), of_rule >= 1),
      report("over that of a twin run's brains, with no mutation", "1.25",
             std::format("{:.2f} at the least", twin), twin >= 1.25),
      report("lost when blinded", "40%", std::format("{:.0f}% at the least", 100 * loss),
             loss >= 0.4),
  };
  return !std::ranges::contains(met, false);
}

bool report_targets(std::span<const Seed> seeds) {
  const auto long_seeds = seeds.first(kLongSeeds);
  const auto fifty =
      std::ranges::count_if(seeds, [](const Seed& seed) { return seed.at_fifty.passes(); });
  const auto long_lived =
      std::ranges::count_if(long_seeds, [](const Seed& seed) { return seed.at_end.passes(); });
  std::println("\n| what | target | measured | met |\n|---|---|---|---|");
  const std::array met = {
      report("all life kept for 50 years, with 3,000 creatures on average", "9 of 10 seeds",
             std::format("{} of 10", fifty), fifty >= 9),
      report("the same for 200 years", "3 of 3", std::format("{} of 3", long_lived),
             long_lived == 3),
      report_skill(seeds, 0, "browsers"),
      report_skill(seeds, 1, "hunters"),
  };
  return !std::ranges::contains(met, false);
}

}  // namespace

bool measure_evolution() {
  std::vector<Seed> seeds(kSeeds);
  each_job(kSeeds, [&](int index) { seeds[index] = follow(index); });

  std::println(
      "\n| seed | years | mean creatures | fewest hunters | fewest of a species | cover | browser "
      "body | "
      "hunter body |\n|--:|--:|--:|--:|--:|--:|---|---|");
  for (int index = 0; index < kSeeds; ++index)
    std::print("{}", survival_row(index, 50, seeds[index].at_fifty));
  for (int index = 0; index < kLongSeeds; ++index)
    std::print("{}", survival_row(index, 200, seeds[index].at_end));
  std::println(
      "\n| seed | browsers: random | rule | twin | blinded | hunters: random | rule | twin | "
      "blinded |\n|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
  for (int index = 0; index < kSeeds; ++index) std::print("{}", skill_row(index, seeds[index]));
  return report_targets(seeds);
}

}  // namespace hollow::evidence
