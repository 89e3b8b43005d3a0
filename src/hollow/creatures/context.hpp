#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/herd.hpp"
#include "hollow/creatures/senses/view.hpp"
#include "hollow/plants/stand.hpp"

namespace hollow {

/// A mistake that can be switched on, to watch what it does and to see the checks fail.
enum class Fault : std::uint8_t { none, greedy, unpaid, blind };
inline constexpr std::array<std::string_view, 4> kFaultNames = {"none", "greedy", "unpaid",
                                                                "blind"};

/// Scent is counted in sixteenths of what a creature senses as 1.
using Scent = std::uint16_t;
inline constexpr int kScentParts = 16;

/// Everything that the creatures' phases of one tick work on.
struct CreatureContext {
  Vegetation vegetation;
  std::span<const Kind> kinds;
  /// One herd a band.
  std::span<Herd> herds;
  Grid<Scent>& scent;
  const View& view;
  Dice dice;
  Simd simd;
  Fault fault;
  /// Multiplies every rate of mutation.
  double mutation;

  [[nodiscard]] Extent extent() const { return view.extent(); }
};

/// How the strikes of this tick left a creature.
enum class Outcome : std::uint8_t { none, fed, killed };

/// What the creatures of one band have decided, by their place in the herd.
struct Intents {
  std::vector<Action> actions;
  std::vector<Outcome> outcomes;
  /// They replace the herd's once no other band is reading it.
  std::vector<std::uint64_t> memories;
  /// The places of those that could breed.
  std::vector<int> fertile;

  [[nodiscard]] bool bites(const Herd& herd, int index) const {
    return all_hold(actions[index].bite > 0, herd.rest[index] == 0);
  }
};

}  // namespace hollow
