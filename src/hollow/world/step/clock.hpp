#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <string_view>

namespace hollow {

/// Strikes, naming and lineage run on one thread.
enum class Phase : std::uint8_t {
  soil,
  seeding,
  plants,
  view,
  sense,
  decide,
  hunt,
  strikes,
  feed,
  move,
  births,
  naming,
  deaths,
  lineage
};
inline constexpr std::array<std::string_view, 14> kPhaseNames = {
    "soil",    "seeding", "plants", "view",   "sense",  "decide", "hunt",
    "strikes", "feed",    "move",   "births", "naming", "deaths", "lineage"};

using PhaseSeconds = std::array<double, kPhaseNames.size()>;

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Where the time goes. The slow rounds are timed whenever they run. The phases of every tick run
/// fused, band by band, so they are timed on a sample of ticks, and share out the rest of the
/// total.
struct PhaseClock {
  double total = 0;
  PhaseSeconds exact{};
  PhaseSeconds sampled{};
  /// By name.
  std::map<std::string_view, double> processes;

  /// Whether a tick is in the sample. 61 shares no factor with the rounds' periods.
  [[nodiscard]] bool samples(std::int64_t tick) const {
    return tick % 61 == 0 || sampled == PhaseSeconds{};
  }

  [[nodiscard]] PhaseSeconds seconds() const {
    double rest = total;
    for (const auto& [name, spent] : processes) rest -= spent;
    double samples = 0;
    for (std::size_t phase = 0; phase < exact.size(); ++phase) {
      rest -= exact[phase];
      samples += sampled[phase];
    }
    PhaseSeconds seconds = exact;
    for (std::size_t phase = 0; phase < exact.size() && samples > 0; ++phase) {
      seconds[phase] += rest * sampled[phase] / samples;
    }
    return seconds;
  }
};

}  // namespace hollow
