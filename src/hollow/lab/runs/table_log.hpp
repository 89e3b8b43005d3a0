#pragma once

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>

#include "hollow/platform/file.hpp"

namespace hollow {

/// The tick that starts a row, or -1.
std::int64_t tick_of_row(std::string_view row);

/// A table that a run adds to as it goes. Each row starts with its tick and ends with the model.
/// Where a run goes over ticks that the file already has, the file's rows stay.
class TableLog {
 public:
  enum class Repeats : std::uint8_t { must_match, are_skipped };

  /// Reads the file, if there is one, and expects rows from `first_tick` on. Nothing is written
  /// before `flush`. Throws InputError if it is not as a run left it.
  TableLog(const Path& path, std::string_view header, std::int64_t first_tick, Repeats repeats);

  [[nodiscard]] std::optional<std::int64_t> first_tick() const { return first_tick_; }
  [[nodiscard]] std::optional<std::int64_t> last_tick() const { return last_tick_; }

  /// Throws InputError if a row must match the file's, and does not.
  void add(std::string_view rows);

  /// Takes back the last rows, if they are of this tick, for others to take their place.
  void retract(std::int64_t tick);

  /// Lets readers see the rows so far.
  void flush();
  void sync();

 private:
  /// Whether the file has this row, or has gone past it.
  bool has(std::string_view row);
  void note(std::int64_t tick, std::uintmax_t start);

  Path path_;
  Repeats repeats_;
  /// The length of the file's rows that stay, and of those that the run has gone over.
  std::uintmax_t length_ = 0;
  std::uintmax_t passed_ = 0;
  std::ifstream reader_;
  std::string waiting_;
  std::optional<std::int64_t> first_tick_;
  std::optional<std::int64_t> last_tick_;
  /// Where the rows of the last tick start.
  std::uintmax_t last_start_ = 0;
  /// Empty until the first write, and after rows have been taken back.
  std::optional<File> file_;
};

}  // namespace hollow
