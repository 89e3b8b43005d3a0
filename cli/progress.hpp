#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "hollow/world/world.hpp"

namespace hollow::cli {

/// "12 s", "3 min 20 s" or "2 h 5 min".
std::string duration_text(double seconds);

/// A bar with a time estimate, on standard error. It redraws itself on a terminal, and writes a
/// line now and then to a log.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  void show(const World& world);
  void show(std::int64_t done, std::int64_t whole, const std::function<std::string()>& detail);
  /// Makes way for other output.
  void clear();

 private:
  bool terminal_;
  bool drawn_ = false;
  std::optional<std::int64_t> first_;
  Stopwatch watch_;
  double next_ = 0.1;
};

}  // namespace hollow::cli
