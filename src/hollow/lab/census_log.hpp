#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "hollow/lab/run_folder.hpp"

namespace hollow {

/// A run's census.csv.
class CensusLog {
 public:
  /// Opens the file, or starts it, and drops the rows that an unbroken run would not have written
  /// before the world's tick.
  CensusLog(const Path& path, const World& world, const Notify& notify);

  /// The log has no row yet.
  [[nodiscard]] bool empty() const { return last_tick_ < 0; }
  /// Ignores a tick that it already has.
  void add(const Census& census, const Parameters& parameters);
  /// Lets readers see the rows so far.
  void flush();
  void sync();

 private:
  std::int64_t last_tick_ = -1;
  /// The length to which the first write cuts the file.
  std::optional<std::uintmax_t> kept_;
  std::string waiting_;
  Path path_;
  File file_;
};

}  // namespace hollow
