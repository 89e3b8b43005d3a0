#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/herd.hpp"
#include "hollow/creatures/schema.hpp"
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

/// What a cell of a declared grid holds. `Energy{holding.quanta}` is the same amount as energy.
using Holding = Amount<struct DeclaredSubstance>;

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
  const Schema& schema;
  const DeclaredParameters& declared;
  std::span<Grid<Holding>> grids;

  /// A declared grid, which the valley must have.
  [[nodiscard]] Grid<Holding>& grid(std::string_view name) const {
    return grids[schema.grid(name)];
  }

  [[nodiscard]] Extent extent() const { return view.extent(); }
};

/// How the strikes of this tick left a creature.
enum class Outcome : std::uint8_t { none, fed, killed };

/// What the creatures of one band have decided, by their place in the herd.
struct Intents {
  std::vector<Action> actions;
  /// The choices of the declared actions, `declared_count` to a creature.
  std::vector<std::int16_t> declared;
  int declared_count = 0;
  std::vector<Outcome> outcomes;
  /// They replace the herd's once no other band is reading it.
  std::vector<std::uint64_t> memories;
  /// The places of those that could breed.
  std::vector<int> fertile;

  [[nodiscard]] auto declared_rows(this auto& self) {
    return Rows{self.declared.data(), self.declared_count};
  }

  [[nodiscard]] bool bites(const Herd& herd, int index) const {
    return all_hold(actions[index].bite > 0, herd.rest[index] == 0);
  }
};

}  // namespace hollow
