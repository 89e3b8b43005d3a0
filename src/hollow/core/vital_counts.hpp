#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>

namespace hollow {

/// Why a plant or a creature died. A plant's hunger is an upkeep that it could not earn.
enum class Cause : std::uint8_t { hunger, age, fire, hunter, removed };
inline constexpr std::array<std::string_view, 5> kCauseNames = {"hunger", "age", "fire", "hunter",
                                                                "removed"};

constexpr std::string_view name_of(Cause cause) { return kCauseNames[std::to_underlying(cause)]; }

/// The births and deaths of one species or kind. Founders count as births.
struct VitalCounts {
  std::int64_t births = 0;
  std::array<std::int64_t, kCauseNames.size()> deaths{};
  /// For each cause, the tick of its latest death.
  std::array<std::int64_t, kCauseNames.size()> latest{};

  void record(Cause cause, std::int64_t tick) {
    ++deaths[std::to_underlying(cause)];
    latest[std::to_underlying(cause)] = tick;
  }
  [[nodiscard]] std::int64_t living() const {
    return std::ranges::fold_left(deaths, births, std::minus{});
  }
  [[nodiscard]] Cause latest_cause() const {
    return static_cast<Cause>(std::ranges::max_element(latest) - latest.begin());
  }
  VitalCounts& operator+=(const VitalCounts& other) {
    births += other.births;
    for (std::size_t cause = 0; cause < deaths.size(); ++cause) {
      deaths[cause] += other.deaths[cause];
      latest[cause] = std::max(latest[cause], other.latest[cause]);
    }
    return *this;
  }
};

}  // namespace hollow
