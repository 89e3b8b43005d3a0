#pragma once

// One run of a sweep, and the record that it leaves.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "hollow/io/tables/census_table.hpp"
#include "hollow/lab/sweep/sweep.hpp"

namespace hollow {

/// One column of results.csv: a measure, and the species or kind that it is of.
struct Finding {
  std::string_view measure;
  std::string of;
  CensusValue value;

  [[nodiscard]] std::string name() const {
    return of.empty() ? std::string(measure) : std::string(measure) + "." + of;
  }
};

/// The columns, with no values.
std::vector<Finding> findings_of(const Sweep& sweep);

struct RunRecord {
  std::int64_t run = 0;
  /// Empty if the run finished.
  std::string error;
  /// The error was a failed audit, which another try would repeat.
  bool audit_failed = false;
  std::int64_t tick = 0;
  std::string digest;
  /// By `findings_of`.
  std::vector<double> findings;
  /// Its rows of census.csv.
  std::string census;
  /// Spent in founding and stepping.
  double simulation_seconds = 0;
  int model = kModelVersion;

  [[nodiscard]] bool settled() const { return error.empty() || audit_failed; }

  /// Compressed, and with a checksum.
  [[nodiscard]] std::string packed() const;
  /// Throws InputError if the bytes are not as they were written.
  static RunRecord unpacked(std::string_view bytes);
};

/// A failure goes into the record. Gives nothing if `go_on` returned false.
std::optional<RunRecord> run_one(const Sweep& sweep, std::int64_t run, int threads,
                                 const std::function<bool()>& go_on = {});

}  // namespace hollow
