#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "hollow/lab/runs/summary.hpp"
#include "hollow/lab/sweep/sweep_run.hpp"
#include "hollow/platform/folder_lock.hpp"

namespace hollow {

/// Some of a sweep's runs, with both ends.
struct RunRange {
  std::int64_t first;
  std::int64_t last;
};

/// The folder of one sweep. Each process that works in it adds records to a journal of its own, so
/// a kill loses only the runs in hand, and many machines can share the folder.
class SweepFolder {
 public:
  /// Takes the whole sweep, or `only` a part. Throws InputError if the folder holds another sweep
  /// or other results, or if another process has the same work in hand.
  SweepFolder(const Sweep& sweep, Path path, std::optional<RunRange> only = std::nullopt);

  /// The runs that have no record, or that failed in a way that another try might not.
  [[nodiscard]] std::vector<std::int64_t> missing() const;
  /// Takes a packed RunRecord. Several threads may call this at once.
  void add(std::string_view packed);

  /// Does the missing runs on `jobs` threads, or with 0 on as many as the cores and the memory
  /// allow. `watch` is given the number done many times a second, and stops them by returning
  /// false.
  bool run_missing(int jobs, const std::function<bool(std::int64_t)>& watch);

  /// Writes the tables and the report, unless only a part was taken, and returns a summary.
  Json collect();

 private:
  struct Shelf {
    /// Its place among the journals.
    int journal = -1;
    std::uint64_t start = 0;
    std::uint64_t size = 0;
    bool settled = false;
  };

  void claim();
  /// Returns the length of the part that is whole.
  std::uint64_t read_journal(int journal);
  void shelve(const RunRecord& record, const Shelf& shelf);
  void append(const RunRecord& record, std::string_view packed);

  const Sweep& sweep_;
  Path path_;
  std::optional<RunRange> only_;
  RunRange range_;
  /// The first is this process's own.
  std::vector<Path> journals_;
  std::optional<FolderLock> lock_;
  std::optional<File> own_;
  std::uint64_t length_ = 0;
  Stopwatch since_sync_;
  /// By run, from the first of the range.
  std::vector<Shelf> shelves_;
  std::int64_t added_ = 0;
  double simulation_seconds_ = 0;
  int jobs_ = 0;
  std::mutex adding_;
};

}  // namespace hollow
