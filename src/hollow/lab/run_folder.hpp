#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollow/io/file.hpp"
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
/// Where a branch began.
inline constexpr std::string_view kOriginFile = "origin.hollow";

/// Tells the user of something that went wrong and was got round.
using Notify = std::function<void(const std::string&)>;

/// A run's snapshots, newest first.
std::vector<Path> snapshots_in(const Path& folder);

/// Opens a snapshot, or the newest whole one in a run's folder. It writes nothing.
World open_world(const Path& snapshot_or_folder, Compute compute, const Notify& notify);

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

  /// Writes the scenario, and beside it the map or elevation that it uses.
  void write_scenario(const Scenario& scenario) const;
  /// Takes back `write_scenario`, for a run that could not be founded.
  void abandon(const Scenario& scenario) const;

  /// The newest whole snapshot. A copy of each damaged one is kept.
  std::optional<World> restore(Compute compute, const Notify& notify);
  /// Saves a checkpoint, and deletes those before the last good one.
  void checkpoint(const World& world);
  /// Saves one for a tick that an event has changed since.
  void checkpoint_again(const World& world);
  /// Clears away the results of an ending, so that the run can go further.
  void reopen(const World& world);

 private:
  Path path_;
  bool was_empty_;
  File lock_;
  /// The newest checkpoint known to be whole.
  Path last_good_;
};

}  // namespace hollow
