#include "hollow/lab/run_folder.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>
#include <format>
#include <system_error>

#include "hollow/io/packing.hpp"
#include "hollow/io/scenario_file.hpp"
#include "hollow/io/scenario_text.hpp"
#include "hollow/io/snapshot.hpp"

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

/// Newest first: their names sort by tick.
std::vector<Path> checkpoints_in(const Path& folder) {
  std::vector<Path> files = files_in(folder / kCheckpoints);
  std::erase_if(files, [](const Path& file) {
    const std::string stem = file.stem().string();
    return file.extension() != ".hollow" || !stem.starts_with("tick-") ||
           stem.find_first_not_of("0123456789", 5) != std::string::npos;
  });
  return files;
}

Path checkpoint_path(const Path& folder, const World& world) {
  return folder / kCheckpoints / std::format("tick-{:013}.hollow", world.tick());
}

Path survey_path(const Path& folder, const Scenario& scenario) {
  const Site site = portable(scenario).parameters.world;
  return folder / (site.map + site.elevation);
}

/// The newest whole snapshot of a folder, and its path.
std::optional<std::pair<World, Path>> newest_whole(
    const Path& folder, Compute compute,
    const std::function<void(const Path&, const DamageError&)>& passed_over) {
  for (const Path& snapshot : snapshots_in(folder)) {
    try {
      return std::pair(load_snapshot(snapshot, compute), snapshot);
    } catch (const DamageError& error) {
      passed_over(snapshot, error);
    }
  }
  return std::nullopt;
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

std::vector<Path> snapshots_in(const Path& folder) {
  std::vector<Path> snapshots = checkpoints_in(folder);
  if (fs::exists(folder / kFinalFile)) snapshots.insert(snapshots.begin(), folder / kFinalFile);
  if (fs::exists(folder / kOriginFile)) snapshots.push_back(folder / kOriginFile);
  return snapshots;
}

World open_world(const Path& snapshot_or_folder, Compute compute, const Notify& notify) {
  std::error_code unreadable;
  if (!fs::is_directory(snapshot_or_folder, unreadable))
    return load_snapshot(snapshot_or_folder, compute);
  auto found = newest_whole(snapshot_or_folder, compute,
                            [&](const Path& /*path*/, const DamageError& error) {
                              notify(std::format("{}; trying the one before", error.what()));
                            });
  if (!found)
    throw InputError(std::format("{} holds no whole snapshot", snapshot_or_folder.string()));
  return std::move(found->first);
}

RunFolder::RunFolder(const Path& path, Use use)
    : path_(path),
      was_empty_(use == Use::start && (make_folder(path) || fs::is_empty(path))),
      lock_(path, O_RDONLY | O_DIRECTORY) {
  if (!lock_.try_lock())
    throw InputError(std::format("another process is running in {}", path.string()));
  if (use == Use::resume && !fs::exists(path / kScenarioFile) && snapshots_in(path).empty()) {
    throw InputError(
        std::format("{} holds no run: it has no {} and no snapshot", path.string(), kScenarioFile));
  }
  for (const std::string_view name :
       {kScenarioFile, kSummaryFile, kCensusFile, kPictureFile, kFinalFile, kPhylogenyFile,
        kLineagesFile, kReportFile, kLivesFile, kPathsFile, kOriginFile, kCheckpoints}) {
    if (use == Use::resume || !fs::exists(path / name)) continue;
    throw InputError(
        std::format("{} already holds a run (it has {}); choose another folder, or resume that run",
                    path.string(), name));
  }
  // What a killed process was writing.
  for (const Path& folder : {path, path / kCheckpoints}) {
    for (const Path& file : use == Use::resume ? files_in(folder) : std::vector<Path>{}) {
      if (file.extension() == Replacement::kSuffix) fs::remove(file);
    }
  }
}

Path RunFolder::fresh(const std::string& stem) {
  for (int attempt = 1;; ++attempt) {
    Path path = Path("runs") / (attempt == 1 ? stem : std::format("{}-{}", stem, attempt));
    if (!fs::exists(path) && make_folder(path)) return path;
  }
}

void RunFolder::write_scenario(const Scenario& scenario) const {
  if (scenario.survey_file) {
    const Path copy = survey_path(path_, scenario);
    if (!fs::exists(copy)) {
      write_file(copy, *scenario.survey_file);
    } else if (read_file(copy, kMostSurveyBytes) != *scenario.survey_file) {
      throw InputError(std::format(
          "{} is not the file that this run uses, and would be overwritten", copy.string()));
    }
  }
  write_file(path_ / kScenarioFile, scenario_text(portable(scenario)));
}

void RunFolder::abandon(const Scenario& scenario) const {
  std::error_code left_behind;
  fs::remove(path_ / kScenarioFile, left_behind);
  if (!was_empty_) return;
  if (scenario.survey_file) fs::remove(survey_path(path_, scenario), left_behind);
  if (!fs::equivalent(path_, ".", left_behind)) fs::remove(path_, left_behind);
}

std::optional<World> RunFolder::restore(Compute compute, const Notify& notify) {
  auto found = newest_whole(path_, compute, [&](const Path& snapshot, const DamageError& error) {
    // The run may save under that name again.
    const Path kept = snapshot.string() + ".damaged";
    fs::copy_file(snapshot, kept, fs::copy_options::skip_existing);
    notify(std::format("{}; it is kept as {}, and the run goes back to the one before",
                       error.what(), kept.filename().string()));
  });
  if (!found) return std::nullopt;
  if (found->second.parent_path() == path_ / kCheckpoints) last_good_ = found->second;
  return std::move(found->first);
}

void RunFolder::checkpoint(const World& world) {
  make_folder(path_ / kCheckpoints);
  const Path newest = checkpoint_path(path_, world);
  if (newest == last_good_) return;
  save_snapshot(newest, world);
  for (const Path& older : checkpoints_in(path_)) {
    if (older < last_good_) fs::remove(older);
  }
  last_good_ = newest;
}

void RunFolder::checkpoint_again(const World& world) {
  if (checkpoint_path(path_, world) == last_good_) {
    save_snapshot(last_good_, world);
  } else {
    checkpoint(world);
  }
}

void RunFolder::reopen(const World& world) {
  if (fs::exists(path_ / kFinalFile)) checkpoint(world);
  for (const std::string_view name :
       {kSummaryFile, kReportFile, kPictureFile, kPhylogenyFile, kFinalFile})
    fs::remove(path_ / name);
}

}  // namespace hollow
