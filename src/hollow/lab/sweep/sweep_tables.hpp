#pragma once

#include <future>
#include <string>
#include <vector>

#include "hollow/lab/runs/summary.hpp"
#include "hollow/lab/sweep/sweep_run.hpp"

namespace hollow {

inline constexpr std::string_view kResultsFile = "results.csv";

/// Writes a sweep's results.csv, census.csv and report from its records, each whole or not at all.
class SweepTables {
 public:
  SweepTables(const Sweep& sweep, Path folder);

  /// In order of run.
  void add(const RunRecord& record);
  /// The report takes its failures from `summary`.
  void commit(const Json& summary);

 private:
  void flush();
  [[nodiscard]] Json effect_of(std::size_t axis) const;

  const Sweep& sweep_;
  Path folder_;
  std::vector<Finding> columns_;
  Replacement results_;
  Replacement census_;
  std::string waiting_results_;
  std::string waiting_census_;
  /// The number and the findings of each run that finished.
  std::vector<std::pair<std::int64_t, std::vector<double>>> finished_;
  std::vector<std::int64_t> failed_;
  /// The rows before those that wait. It comes last, so that it ends before the files close.
  std::future<void> writing_;
};

}  // namespace hollow
