#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollow/io/packing.hpp"
#include "hollow/platform/file.hpp"
#include "hollow/platform/folder_lock.hpp"
#include "hollow/world/world.hpp"

namespace hollow {

inline constexpr std::string_view kScenarioFile = "scenario.toml";
inline constexpr std::string_view kSummaryFile = "summary.json";
inline constexpr std::string_view kCensusFile = "census.csv";
inline constexpr std::string_view kLineagesFile = "lineages.csv";
inline constexpr std::string_view kReportFile = "report.html";
inline constexpr std::string_view kPictureFile = "valley.png";
inline constexpr std::string_view kFinalFile = "final.hollow";
inline constexpr std::string_view kPhylogenyFile = "phylogeny.csv";
inline constexpr std::string_view kLivesFile = "lives.csv";
inline constexpr std::string_view kPathsFile = "paths.csv";
inline constexpr std::string_view kSpeciesFile = "species.csv";
inline constexpr std::string_view kFoodWebFile = "food_web.csv";
inline constexpr std::string_view kNewsFile = "news.csv";
/// Where a branch began.
inline constexpr std::string_view kOriginFile = "origin.hollow";

/// Tells the user of something that went wrong and was got round.
using Notify = std::function<void(const std::string&)>;

/// The whole snapshot of the latest tick in a run's folder. Damaged ones go to `passed_over`.
std::optional<World> newest_whole(
    const Path& folder, Compute compute,
    const std::function<void(const Path&, const DamageError&)>& passed_over);

/// The latest tick of the summary and the checkpoints' names, and that of the census; or 0.
std::int64_t last_saved_tick(const Path& folder);
std::int64_t last_counted_tick(const Path& folder);

/// Whether a folder's summary and final snapshot are whole, and of this world as it stands.
bool is_complete(const Path& folder, const World& world);

/// Throws InputError unless a folder has a scenario or a snapshot.
void check_holds_run(const Path& folder);

/// Makes a folder if there is none, and returns whether it is new.
bool make_folder(const Path& path);

/// The folder of one run, locked against other processes for as long as this object lives.
class RunFolder {
 public:
  enum class Use : std::uint8_t { start, resume };

  /// Throws InputError if another process has the folder, or if it holds a run when one is to
  /// start, or none when one is to be resumed.
  RunFolder(const Path& path, Use use);

  /// Makes a new folder under `runs` that is named after `stem`, and returns its path.
  static Path fresh(const std::string& stem);

  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] Path operator/(std::string_view name) const { return path_ / name; }

  /// Writes the scenario, and beside it the map or elevation that it uses. In a file that someone
  /// has edited, only the length and the new events are written; failing that, a copy is kept.
  void write_scenario(const Scenario& scenario);
  /// Takes back `write_scenario`, for a run that could not be founded.
  void abandon(const Scenario& scenario);

  /// The newest whole snapshot. A copy of each damaged one is kept.
  std::optional<World> restore(Compute compute, const Notify& notify);
  /// Saves a checkpoint, and deletes those before the last good one.
  void checkpoint(const World& world);
  /// Saves one for a tick that an event has changed since.
  void checkpoint_again(const World& world);

 private:
  void check_holds_no_run() const;

  Path path_;
  bool was_empty_;
  std::optional<FolderLock> lock_;
  /// What this object last wrote as the scenario, unless that was an edit of another's.
  std::string own_scenario_;
  /// The newest checkpoint known to be whole.
  Path last_good_;
};

}  // namespace hollow
