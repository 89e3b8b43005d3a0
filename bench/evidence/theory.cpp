
#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>
#include <print>
#include <ranges>

#include "evidence.hpp"
#include "hollow/core/text.hpp"
#include "hollow/ground/fire.hpp"
#include "hollow/lab/trial.hpp"
#include "hollow/plants/budget.hpp"

namespace hollow::evidence {
namespace {

std::vector<std::string> with_no_life(std::vector<std::string> changes) {
  for (const char* row : {"species.grass", "species.moss", "species.scrub", "species.tree",
                          "kinds.browser", "kinds.hunter"}) {
    changes.insert(changes.begin(), std::format("{}.founders=0", row));
  }
  return changes;
}

bool lone_plant() {
  World world =
      founded("terrarium", with_no_life({"species.scrub.founders=1", "species.scrub.seeding=0",
                                         "species.scrub.lifespan=1000", "climate.light_swing=0",
                                         "climate.rain=20", "fire.lightning=0"}));
  world.step(30'000);
  const Species& scrub = world.parameters().plants.species[2];
  const Offer offer{Energy::of(world.weather().light), Water::of(world.parameters().soil.offer)};
  const double ceiling = ceiling_of(offer, {scrub.share, scrub.thirst, scrub.upkeep}).value_or(0);
  const double mass = units_of(world.census().species[2].energy);
  return report("a lone plant in a valley settles at its ceiling", std::format("{:.4f} g", ceiling),
                std::format("{:.4f} g", mass), std::abs(mass - ceiling) < 1e-4);
}

/// Founders' hues are random and do nothing, so those under a line make a neutral marker. It should
/// take over as often as its starting share.
bool neutral_marker(int line) {
  constexpr int kRuns = 6000;
  std::vector<double> start(kRuns);
  std::vector<double> end(kRuns);
  each_job(kRuns, [&](int run) {
    World world =
        founded("terrarium", {std::format("world.seed={}", 1000 * line + run), "world.mutation=0",
                              "kinds.browser.founders=12", "plants.founder_size=1.5"});
    const auto share = [&] {
      const Herd herd = gathered(world.state().herds);
      return static_cast<double>(
                 std::ranges::count_if(herd.hue, [&](int hue) { return hue < line; })) /
             herd.size();
    };
    start[run] = end[run] = share();
    while (end[run] > 0 && end[run] < 1) {
      world.step(20);
      // A herd that dies out is counted as it last stood.
      if (world.state().creatures() == 0) break;
      end[run] = share();
    }
  });
  const double expected = std::reduce(start.begin(), start.end()) / kRuns;
  const double fixed = std::reduce(end.begin(), end.end()) / kRuns;
  const double margin = 1.96 * std::sqrt(expected * (1 - expected) / kRuns);
  return report(
      std::format("a neutral marker takes over as often as its starting share, in {} terrariums",
                  kRuns),
      std::format("{:.3f} ± {:.3f}", expected, margin), std::format("{:.3f}", fixed),
      std::abs(fixed - expected) <= margin);
}

bool trophic_cascade() {
  constexpr int kSeeds = 8;
  // Means over three years, by seed and then with and without hunters.
  std::array<double, 2 * kSeeds> browsers{};
  std::array<double, 2 * kSeeds> plants{};
  each_job(2 * kSeeds, [&](int job) {
    World world =
        founded("showcase", {std::format("world.seed={}", 101 + job / 2), "fire.lightning=0"});
    world.step(world.parameters().ticks_in(2));
    if (job % 2 == 1)
      world.intervene(std::array{Event{.type = EventType::remove, .kind = "hunter"}});
    while (world.tick() < world.parameters().ticks_in(5)) {
      world.step(100);
      const Census census = world.census();
      browsers[job] += static_cast<double>(census.kinds[0].living);
      for (const Population& species : census.species) plants[job] += units_of(species.energy);
    }
  });
  const auto changes = [](const auto& sums) {
    std::array<double, kSeeds> percents{};
    for (int seed = 0; seed < kSeeds; ++seed)
      percents[seed] = 100 * (sums[2 * seed + 1] / sums[2 * seed] - 1);
    return percents;
  };
  const auto text_of = [](const Estimate& change) {
    return std::format("{:+.2f}% ± {:.2f}", change.mean, change.high - change.mean);
  };
  const Estimate herd = estimate_of(changes(browsers));
  const Estimate mass = estimate_of(changes(plants));
  const bool more = report(std::format("removing hunters raises browsers, over {} seeds", kSeeds),
                           "above 0", text_of(herd), herd.low > 0);
  return report("and lowers plant mass", "below 0", text_of(mass), mass.high < 0) && more;
}

/// The share of a dry valley's soil that one small fire reaches, with scrub on a share of it.
double reach_of_fire(double cover) {
  constexpr int kFires = 20;
  double reach = 0;
  for (int fire = 0; fire < kFires; ++fire) {
    World world = founded(
        "valley", with_no_life({std::format("world.seed={}", 101 + fire), "world.width=64",
                                "world.height=64", "terrain.ponds=0", "terrain.wettest=0.05",
                                "climate.rain=0", "fire.lightning=0", "species.scrub.wettest=1",
                                std::format("species.scrub.founders={:.0f}", 3500 * cover)}));
    world.intervene(
        std::array{Event{.type = EventType::fire, .x = 31, .y = 31, .width = 3, .height = 3}});
    while (world.census().burning > 0) world.step(kFirePeriod);
    const auto burnt =
        std::ranges::count_if(world.state().ground.scorch, [](int scorch) { return scorch > 0; });
    reach += static_cast<double>(burnt) / static_cast<double>(world.census().cells(Terrain::soil)) /
             kFires;
  }
  return reach;
}

bool fire_threshold() {
  const std::array covers = {0.1, 0.2, 0.3, 0.4, 0.5, 0.6};
  std::array<double, covers.size()> percents{};
  each_job(covers.size(), [&](int job) { percents[job] = 100 * reach_of_fire(covers[job]); });
  return report(
      "share of dry soil that a fire burns, with scrub on 10%, 20% and so on to 60% of it",
      "twice the fuel, over 20 times the reach",
      joined(percents |
             std::views::transform([](double percent) { return std::format("{:.1f}%", percent); })),
      std::ranges::is_sorted(percents) && percents[5] > 20 * percents[2]);
}

}  // namespace

bool measure_theory() {
  std::println("| what | theory | measured | met |\n|---|---|---|---|");
  const std::array met = {lone_plant(), neutral_marker(64), neutral_marker(160), trophic_cascade(),
                          fire_threshold()};
  return std::ranges::count(met, false) == 0;
}

}  // namespace hollow::evidence
