// Whether a food web evolves from one ancestor.

#include <format>
#include <print>

#include "evidence.hpp"
#include "hollow/core/text.hpp"
#include "hollow/lab/estimate.hpp"
#include "origins_seed.hpp"

namespace hollow::evidence {
namespace {

/// The constants, and the rule, were tuned on seeds below 100.
constexpr int kFirstOriginsSeed = 101;
constexpr int kOriginsSeeds = 10;
/// The first few run for 200 years, and the first two have each control.
constexpr int kLongOriginsSeeds = 3;
constexpr int kControlSeeds = 2;

enum Control : std::uint8_t { kOneFood, kNoMutation, kNoGrazers, kControls };

Web control_of(int control, int seed) {
  std::vector<std::string> changes = {std::format("world.seed={}", seed)};
  if (control == kNoMutation) changes.emplace_back("world.mutation=0");
  if (control == kNoGrazers) changes.emplace_back("kinds.browser.founders=0");
  if (control == kOneFood) {
    changes.emplace_back("kinds.browser.actions=turn, thrust, bite, breed, call");
    for (const char* plant : {"grass", "moss", "scrub", "tree"}) {
      changes.push_back(std::format("species.{}.flavour=0.375", plant));
      changes.push_back(std::format("species.{}.flavour_mutation=0", plant));
    }
  }
  World world = founded("origins", changes);
  world.step(world.parameters().ticks_in(50));
  return Web(world);
}

std::string web_row(int index, int year, const Web& web) {
  return std::format("| {} | {} | {} | {} | {} | {:.2f}% | {} |\n", kFirstOriginsSeed + index, year,
                     web.mean_creatures, web.foods, web.arisen, 100 * web.crossed, web.listed);
}

std::string skills_row(int index, const OriginsSeed& seed) {
  const Skills& skills = seed.skills;
  return std::format(
      "| {} | {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | {:.1f}%, {:.1f}% |\n",
      kFirstOriginsSeed + index, seed.first_hunters_year, skills.unwary_killed,
      skills.catches_over_first, skills.offspring_over_rule, skills.deaf_killed,
      skills.deaf_offspring, 100 * seed.alarmed_calls, 100 * seed.calm_calls);
}

/// Over the seeds. One on which it could not be tried counts as 0.
Estimate mean_skill(std::span<const OriginsSeed> seeds, double Skills::* skill) {
  std::vector<double> values;
  for (const OriginsSeed& seed : seeds) values.push_back(seed.skills.*skill);
  return estimate_of(values);
}

std::string text_of(const Estimate& estimate) {
  return std::format("{:.2f} ± {:.2f}", estimate.mean, estimate.high - estimate.mean);
}

using Controls = std::array<std::array<Web, kControlSeeds>, kControls>;

std::string each_control(std::span<const Web> webs, const auto& text) {
  return joined(webs | std::views::transform(text), " and ");
}

bool report_web_targets(std::span<const OriginsSeed> seeds, const Controls& controls) {
  const auto whole = std::ranges::count_if(
      seeds, [](const OriginsSeed& seed) { return seed.at_fifty.is_whole(); });
  const auto lasting =
      std::ranges::count_if(seeds.first(kLongOriginsSeeds), [](const OriginsSeed& seed) {
        return seed.at_end.is_whole() && seed.at_end.youngest_origin_year > 100;
      });
  double crossed = 0;
  for (const OriginsSeed& seed : seeds)
    crossed = std::max({crossed, seed.at_fifty.crossed, seed.at_end.crossed});
  const auto wary = std::ranges::count_if(
      seeds, [](const OriginsSeed& seed) { return seed.skills.unwary_killed >= 1.5; });
  const Estimate catches = mean_skill(seeds, &Skills::catches_over_first);
  const Estimate offspring = mean_skill(seeds, &Skills::offspring_over_rule);
  std::println("\n| what | target | measured | met |\n|---|---|---|---|");
  const std::array met = {
      report("a whole web at year 50", "9 of 10 seeds", std::format("{} of 10", whole), whole >= 9),
      report("the same at year 200, with a species that arose after year 100", "3 of 3",
             std::format("{} of 3", lasting), lasting == 3),
      report("matings that cross between species", "under 2% on each seed",
             std::format("{:.2f}% at the most", 100 * crossed), crossed < 0.02),
      report(
          "main foods, with one flavour and no strike", "1",
          each_control(controls[kOneFood],
                       [](const Web& web) {
                         return std::format("{} ({} species)", web.foods, web.species);
                       }),
          std::ranges::all_of(controls[kOneFood], [](const Web& web) { return web.foods == 1; })),
      report(
          "species that arise with no mutation", "0",
          each_control(controls[kNoMutation],
                       [](const Web& web) { return std::to_string(web.arisen); }),
          std::ranges::all_of(controls[kNoMutation],
                              [](const Web& web) { return web.arisen == 0 && web.species == 1; })),
      report("unwary prey are killed 1.5 times as often", "8 of 10 seeds",
             std::format("{} of 10; {} times", wary,
                         text_of(mean_skill(seeds, &Skills::unwary_killed))),
             wary >= 8),
      report("hunters' catches over those of the first meat-eaters' brains", "1.25 on average",
             text_of(catches), catches.mean >= 1.25),
      report("plant-eaters' offspring over the rule's", "over 1 on average; the goal is 1.25",
             text_of(offspring), offspring.mean > 1),
  };
  return !std::ranges::contains(met, false);
}

void report_findings(std::span<const OriginsSeed> seeds, const Controls& controls) {
  const auto spread = [](const Web& web) { return std::format("{:.3f}", web.flavour_spread); };
  const std::array grazed = {seeds[0].at_fifty, seeds[1].at_fifty};
  int third_level = 0;
  for (const OriginsSeed& seed : seeds) third_level += seed.third_level_years;
  std::println("\n| what | measured |\n|---|---|");
  std::println("| deviation of a plant species' flavour at year 50 | {} with grazers; {} without |",
               each_control(grazed, spread), each_control(controls[kNoGrazers], spread));
  std::println("| plant-eaters deaf to calls, over those that hear | killed {}; offspring {} |",
               text_of(mean_skill(seeds, &Skills::deaf_killed)),
               text_of(mean_skill(seeds, &Skills::deaf_offspring)));
  std::println("| years with a third level, over all the seeds | {} |", third_level);
}

}  // namespace

bool measure_origins() {
  std::vector<OriginsSeed> seeds(kOriginsSeeds);
  Controls controls;
  each_job(kOriginsSeeds + kControls * kControlSeeds, [&](int index) {
    if (index >= kOriginsSeeds) {
      const auto [control, seed] = std::div(index - kOriginsSeeds, kControlSeeds);
      controls[control][seed] = control_of(control, kFirstOriginsSeed + seed);
      return;
    }
    const int years = index < kLongOriginsSeeds ? 200 : 50;
    const OriginsSeed& seed = seeds[index] = follow_origins(kFirstOriginsSeed + index, years);
    std::print(stderr, "{}{}{}", web_row(index, 50, seed.at_fifty),
               years > 50 ? web_row(index, years, seed.at_end) : "", skills_row(index, seed));
  });
  std::println(
      "\n| seed | year | mean creatures | main foods | species arisen | crossed | species: main "
      "food, number, mass and top speed |\n|--:|--:|--:|--:|--:|--:|---|");
  for (int index = 0; index < kOriginsSeeds; ++index)
    std::print("{}", web_row(index, 50, seeds[index].at_fifty));
  for (int index = 0; index < kLongOriginsSeeds; ++index)
    std::print("{}", web_row(index, 200, seeds[index].at_end));
  std::println(
      "\n| seed | year of the first hunters | unwary: killed | catches over the first's | "
      "offspring over the rule's | deaf: killed | deaf: offspring | calls when alarmed, and calm "
      "|\n|--:|--:|--:|--:|--:|--:|--:|--:|");
  for (int index = 0; index < kOriginsSeeds; ++index)
    std::print("{}", skills_row(index, seeds[index]));
  report_findings(seeds, controls);
  return report_web_targets(seeds, controls);
}

}  // namespace hollow::evidence
