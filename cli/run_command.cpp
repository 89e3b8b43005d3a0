
#include <format>
#include <print>

#include "commands.hpp"
#include "counted.hpp"
#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
#include "hollow/lab/runs/opening.hpp"
#include "hollow/lab/runs/pages.hpp"
#include "progress.hpp"
#include "signals.hpp"

namespace hollow::cli {
namespace {

std::string counts_text(const Json& counts) {
  std::vector<std::string> parts;
  for (const auto& [name, count] : counts.items())
    parts.push_back(std::format("{} {}", name, count.get<std::int64_t>()));
  return joined(parts);
}

void print_summary(const Json& summary, const Path& folder) {
  const auto number = [&](const char* key) { return summary[key].get<double>(); };
  const auto word = [](const Json& text) { return text.get<std::string>(); };
  const double creature_ticks = summary["timed"]["creature_ticks"];
  const int threads = summary["threads"];
  std::println("Year {:.4g}, tick {}, seed {}, in {} on {} with {}", number("years"),
               summary["tick"].dump(), summary["seed"].dump(), duration_text(number("seconds")),
               counted(threads, "thread"), word(summary["simd"]));
  if (creature_ticks > 1e6)
    std::println("  speed      {:.2f} million creature-steps a second",
                 creature_ticks / number("seconds") / 1e6);
  std::println("  plants     {}, on {:.0f}% of the soil", counts_text(summary["plants"]),
               100 * number("cover"));
  std::println("  creatures  {}", counts_text(summary["creatures"]));
  for (const auto& [name, traits] : summary["traits"].items()) {
    if (summary["creatures"][name] == 0) continue;
    const auto mean = [&, &all = traits](const char* trait) {
      return all[trait]["mean"].get<double>();
    };
    std::println(
        "  {:<10} generation {:.0f}, {:.1f} g, sight {:.1f}, top speed {:.2f}; largest lineage "
        "{}",
        name, mean("generation"), mean("mass"), mean("sight"), mean("top_speed"),
        summary["lineages"][name].begin().key());
  }
  for (const Json& species : summary["creature_species"]) {
    const auto food = std::ranges::max_element(species["diet"]);
    std::println("  {:<10} {} alive, {:.1f} g, {:.0f}% on {}; {}", word(species["name"]),
                 species["living"].dump(), species["traits"]["mass"].get<double>(),
                 100 * food->get<double>(), food.key(),
                 species["parent"].is_null()
                     ? "founded"
                     : std::format("from {} at tick {}", word(species["parent"]),
                                   species["origin_tick"].dump()));
  }
  for (const Json& end : summary["extinctions"]) {
    Json deaths = Json::object();
    for (const auto& [cause, count] :
         summary["deaths"][word(end["of"])][word(end["name"])].items()) {
      if (count != 0) deaths[cause] = count;
    }
    std::println("  extinct    {} at tick {}; the last death: {}; all deaths: {}",
                 word(end["name"]), end["tick"].dump(), word(end["cause"]), counts_text(deaths));
  }
  std::vector<std::string> residuals;
  for (const auto& [name, book] : summary["books"].items())
    residuals.push_back(std::format("{} {}", name, number_text(book["residual"])));
  std::println("  residuals  {}", joined(residuals));
  std::println("  digest     {}", word(summary["digest"]));
  if (summary["repeats"] == false)
    std::println("  steered    by a program, so its scenario does not give this digest");
  std::println("Results are in {}", folder.string());
  if (!has_pages()) {
    std::println("There is no report, since {}.", kNoPages);
    return;
  }
  std::println("  to read    {}", (folder / kReportFile).string());
  std::println("  to watch   hollow view {}", shell_word(folder));
}

/// Runs `record` with a progress bar, and reports how it ended.
template <class Record>
Status watch(const RunCommand& command, const Path& folder, const Record& record) {
  Json summary;
  {
    Progress progress;
    const auto show = [&](const World& world) {
      progress.show(world);
      return !stop_wanted();
    };
    summary = record(RunOptions{{command.threads, Simd::named(command.simd)}, show, tell});
  }
  const bool finished = summary["finished"];
  if (!finished) {
    tell(std::format("stopped and saved at tick {}. To carry on: hollow resume {}",
                     summary["tick"].dump(), shell_word(folder)));
  }
  if (command.json) {
    summary["folder"] = folder.string();
    print_json(summary);
  } else if (finished) {
    print_summary(summary, folder);
  }
  return finished ? kDone : kFailed;
}

Path folder_for(const RunCommand& command, const std::string& stem) {
  if (command.out && command.out->empty()) throw InputError("--out needs the name of a folder");
  return command.out ? Path(*command.out) : RunFolder::fresh(stem);
}

}  // namespace

std::vector<Override> changes_of(const RunCommand& command) {
  std::vector<Override> overrides = overrides_of(command.changes);
  if (command.seed) overrides.push_back({"world.seed", *command.seed, "--seed"});
  if (command.fault) overrides.push_back({"world.fault", *command.fault, "--fault"});
  return overrides;
}

Status run(const RunCommand& command) {
  stop_on_signals();
  std::vector<Override> overrides = changes_of(command);
  if (command.years) overrides.push_back({"run.years", *command.years, "--years"});
  if (command.ticks) overrides.push_back({"run.ticks", *command.ticks, "--ticks"});
  const Scenario scenario = load_scenario(command.source, overrides);
  refuse_idle(overrides, scenario, Future::closed);
  std::ranges::for_each(scenario.notices, tell);
  Simd::named(command.simd);
  const Path folder =
      folder_for(command, std::format("{}-seed{}", Path(command.source).stem().string(),
                                      scenario.parameters.world.seed));
  return watch(command, folder,
               [&](const RunOptions& options) { return start_run(scenario, folder, options); });
}

Status resume(const RunCommand& command) {
  stop_on_signals();
  const Further further{number_of<double>("--years", command.years, 0, kMostYears),
                        number_of<std::int64_t>("--ticks", command.ticks, 0, kLongestRun)};
  const std::vector<Override> changes = changes_of(command);
  std::error_code other;
  const bool in_place =
      std::filesystem::is_directory(command.source, other) &&
      (!command.out || std::filesystem::equivalent(command.source, *command.out, other));
  if (in_place && !changes.empty()) {
    throw InputError(
        "a change starts a new history, which needs a folder of its own; add --out DIR");
  }
  if (in_place) {
    return watch(command, command.source, [&](const RunOptions& options) {
      return resume_run(command.source, further, options);
    });
  }

  World world = open_world(command.source, {command.threads, Simd::named(command.simd)}, tell);
  branch(world, events_for(world, changes, Future::closed), further);
  if (world.tick() == world.parameters().last_tick() && !further.years && !further.ticks) {
    tell("the run had already finished; give --years or --ticks to take it further");
  }
  const Path folder = folder_for(command, std::format("branch-tick{}", world.tick()));
  return watch(command, folder, [&](const RunOptions& options) {
    return start_run(std::move(world), folder, options);
  });
}

}  // namespace hollow::cli
