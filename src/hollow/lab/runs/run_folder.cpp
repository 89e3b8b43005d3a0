#include "hollow/lab/runs/run_folder.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <fstream>
#include <ranges>
#include <set>
#include <system_error>

#include "hollow/io/packing.hpp"
#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/io/scenario_file.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/lab/runs/summary.hpp"
#include "hollow/lab/runs/table_log.hpp"

namespace hollow {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCheckpoints = "checkpoints";

std::vector<Path> files_in(const Path& folder) {
  std::error_code absent;
  std::vector<Path> files(fs::directory_iterator(folder, absent), fs::directory_iterator{});
  std::ranges::sort(files, std::greater{});
  return files;
}

Path checkpoint_path(const Path& folder, std::int64_t tick) {
  return folder / kCheckpoints / std::format("tick-{:013}.hollow", tick);
}

std::int64_t tick_of_checkpoint(const Path& file) {
  const std::string name = file.filename().string();
  return name.starts_with("tick-") ? tick_of_row(std::string_view(name).substr(5)) : -1;
}

/// Newest first: their names sort by tick.
std::vector<Path> checkpoints_in(const Path& folder) {
  std::vector<Path> files = files_in(folder / kCheckpoints);
  std::erase_if(files, [&](const Path& file) {
    return file != checkpoint_path(folder, tick_of_checkpoint(file));
  });
  return files;
}

Path survey_path(const Path& folder, const Scenario& scenario) {
  const WorldParameters world = portable(scenario).parameters.world;
  return folder / (world.map + world.elevation);
}

/// Discarded if it is missing or damaged.
Json summary_in(const Path& folder) {
  return Json::parse(std::ifstream(folder / kSummaryFile), nullptr, false);
}

/// Throws InputError if an ending would replace a file that no run wrote.
void check_results_are_ours(const Path& folder) {
  using namespace std::string_view_literals;
  for (const auto& [name, mark] : {std::pair(kSummaryFile, R"("release":)"sv),
                                   {kReportFile, "<title>The Hollow</title>"},
                                   {kPictureFile, "The Hollow"},
                                   {kPhylogenyFile, "id,ancestor_list,"}}) {
    std::string start(512, '\0');
    std::ifstream file(folder / name, std::ios::binary);
    start.resize(file.read(start.data(), std::ssize(start)).gcount());
    const bool cut_short =
        start.empty() || (name == kSummaryFile && start.size() < 16 && start.starts_with('{'));
    if (start.contains(mark) || cut_short) continue;
    throw InputError(std::format(
        "{} is not a file that the run wrote, and would be replaced; move it away to go on",
        (folder / name).string()));
  }
}

/// Someone's text of a scenario, amended to mean `scenario`, if that can be done.
std::optional<std::string> amended_to(const Scenario& scenario, const std::string& text) {
  try {
    const Scenario before = parse_scenario_on(scenario, text, "");
    const Count ticks = scenario.parameters.run.ticks;
    std::string after =
        amended(text, ticks == before.parameters.run.ticks ? Count() : ticks,
                std::span(scenario.events) | std::views::drop(before.events.size()));
    if (scenario_text(parse_scenario_on(scenario, after, "")) == scenario_text(portable(scenario)))
      return after;
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

bool make_folder(const Path& path) {
  std::error_code error;
  if (fs::exists(path, error) && !fs::is_directory(path, error)) {
    throw InputError(std::format("{} is a file, but a run needs a folder", path.string()));
  }
  const bool made = fs::create_directories(path, error);
  if (error) throw std::system_error(error, "cannot make the folder " + path.string());
  return made;
}

std::optional<World> newest_whole(
    const Path& folder, Compute compute,
    const std::function<void(const Path&, const DamageError&)>& passed_over) {
  const auto whole = [&](const Path& snapshot) -> std::optional<World> {
    try {
      if (fs::exists(snapshot)) return load_snapshot(snapshot, compute);
    } catch (const DamageError& error) {
      passed_over(snapshot, error);
    }
    return std::nullopt;
  };
  // A run that was taken further and cut off has checkpoints past its last ending.
  std::optional<World> ending = whole(folder / kFinalFile);
  const auto age = [](const World& world) {
    return std::pair(world.tick(), world.scenario().events.size());
  };
  for (const Path& checkpoint : checkpoints_in(folder)) {
    if (ending && tick_of_checkpoint(checkpoint) < ending->tick()) break;
    std::optional<World> world = whole(checkpoint);
    if (world && (!ending || age(*world) > age(*ending))) return world;
  }
  return ending ? std::move(ending) : whole(folder / kOriginFile);
}

std::int64_t last_saved_tick(const Path& folder) {
  const std::vector<Path> checkpoints = checkpoints_in(folder);
  const Json summary = summary_in(folder);
  const bool ended = summary.contains("tick") && summary["tick"].is_number_unsigned();
  return std::max(checkpoints.empty() ? 0 : tick_of_checkpoint(checkpoints.front()),
                  ended ? summary["tick"].get<std::int64_t>() : 0);
}

std::int64_t last_counted_tick(const Path& folder) {
  std::int64_t tick = 0;
  std::ifstream rows(folder / kCensusFile, std::ios::binary);
  for (std::string row; std::getline(rows, row) && !rows.eof();)
    tick = std::max(tick, tick_of_row(row));
  return tick;
}

bool is_complete(const Path& folder, const World& world) {
  const Json summary = summary_in(folder);
  const std::string digest = world.digest();
  if (!summary.contains("digest") || summary["digest"] != digest) return false;
  try {
    return load_snapshot(folder / kFinalFile, world.compute()).digest() == digest;
  } catch (const InputError&) {
    return false;
  }
}

void check_holds_run(const Path& folder) {
  const auto has = [&](std::string_view name) { return fs::exists(folder / name); };
  if (has(kScenarioFile) || has(kFinalFile) || has(kOriginFile) || !checkpoints_in(folder).empty())
    return;
  throw InputError(
      std::format("{} holds no run: it has no {} and no snapshot", folder.string(), kScenarioFile));
}

RunFolder::RunFolder(const Path& path, Use use)
    : path_(path), was_empty_(use == Use::start && (make_folder(path) || fs::is_empty(path))) {
  // A folder that is refused gets no lock file.
  if (use == Use::resume) check_holds_run(path);
  if (use == Use::start && !fs::exists(path / FolderLock::kFile)) check_holds_no_run();
  lock_.emplace(path, 0, std::format("another process is running in {}", path.string()));
  if (use == Use::start) {
    check_holds_no_run();
    return;
  }
  check_results_are_ours(path);
  for (const Path& folder : {path, path / kCheckpoints}) {
    for (const Path& file : files_in(folder)) {
      if (Replacement::is_partial(file)) fs::remove(file);
    }
  }
}

void RunFolder::check_holds_no_run() const {
  for (const std::string_view name :
       {kScenarioFile, kSummaryFile, kCensusFile, kPictureFile, kFinalFile, kPhylogenyFile,
        kLineagesFile, kReportFile, kLivesFile, kPathsFile, kSpeciesFile, kFoodWebFile, kNewsFile,
        kOriginFile, kCheckpoints}) {
    if (!fs::exists(path_ / name)) continue;
    throw InputError(
        std::format("{} already holds a run (it has {}); choose another folder, or resume that run",
                    path_.string(), name));
  }
}

Path RunFolder::fresh(const std::string& stem) {
  for (int attempt = 1;; ++attempt) {
    Path path = Path("runs") / (attempt == 1 ? stem : std::format("{}-{}", stem, attempt));
    if (!fs::exists(path) && make_folder(path)) return path;
  }
}

void RunFolder::write_scenario(const Scenario& scenario) {
  if (scenario.survey_file) {
    const Path copy = survey_path(path_, scenario);
    if (!fs::exists(copy)) {
      write_file(copy, *scenario.survey_file);
    } else if (read_file(copy, kMostSurveyBytes) != *scenario.survey_file) {
      throw InputError(std::format(
          "{} is not the file that this run uses, and would be overwritten", copy.string()));
    }
  }
  const Path file = path_ / kScenarioFile;
  const std::string text = fs::exists(file) ? read_file(file, kMostScenarioBytes) : own_scenario_;
  if (text != own_scenario_) {
    if (const std::optional<std::string> kept = amended_to(scenario, text)) {
      if (*kept != text) write_file(file, *kept);
      return;
    }
    keep_copy(file, "edited");
  }
  own_scenario_ = scenario_text(portable(scenario));
  write_file(file, own_scenario_);
}

void RunFolder::abandon(const Scenario& scenario) {
  std::error_code left_behind;
  fs::remove(path_ / kScenarioFile, left_behind);
  fs::remove(path_ / FolderLock::kFile, left_behind);
  lock_.reset();
  if (!was_empty_) return;
  if (scenario.survey_file) fs::remove(survey_path(path_, scenario), left_behind);
  if (!fs::equivalent(path_, ".", left_behind)) fs::remove(path_, left_behind);
}

std::optional<World> RunFolder::restore(Compute compute, const Notify& notify) {
  std::set<Path> damaged;
  std::optional<World> world =
      newest_whole(path_, compute, [&](const Path& snapshot, const DamageError& error) {
        damaged.insert(snapshot);
        // The run may save under that name again.
        notify(std::format("{}; it is kept as {}, and the run goes back to the one before",
                           error.what(), keep_copy(snapshot, "damaged")));
      });
  if (!world) return std::nullopt;
  if (const Path own = checkpoint_path(path_, world->tick());
      fs::exists(own) && !damaged.contains(own))
    last_good_ = own;
  return world;
}

void RunFolder::checkpoint(const World& world) {
  make_folder(path_ / kCheckpoints);
  const Path newest = checkpoint_path(path_, world.tick());
  if (newest == last_good_) return;
  save_snapshot(newest, world);
  for (const Path& older : checkpoints_in(path_)) {
    if (older < last_good_) fs::remove(older);
  }
  last_good_ = newest;
}

void RunFolder::checkpoint_again(const World& world) {
  if (checkpoint_path(path_, world.tick()) == last_good_) {
    save_snapshot(last_good_, world);
  } else {
    checkpoint(world);
  }
}

}  // namespace hollow
