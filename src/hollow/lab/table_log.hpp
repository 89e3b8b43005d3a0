#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "hollow/io/file.hpp"

namespace hollow {

/// A table that a run adds to as it goes. Each row starts with its tick.
class TableLog {
 public:
  /// Opens the file, or starts it. Its rows stay up to the first for which `keeps(tick, first)` is
  /// false. Throws InputError if it is not as a run left it.
  TableLog(const Path& path, std::string_view header,
           const std::function<bool(std::int64_t, bool)>& keeps);

  /// The tick of the last row that stayed.
  [[nodiscard]] std::optional<std::int64_t> resumed_at() const { return resumed_at_; }
  void add(std::string_view rows) { waiting_ += rows; }
  /// Lets readers see the rows so far.
  void flush();
  void sync();

 private:
  std::optional<std::int64_t> resumed_at_;
  /// The length to which the first write cuts the file.
  std::optional<std::uintmax_t> kept_;
  std::string waiting_;
  Path path_;
  File file_;
};

}  // namespace hollow
