#pragma once

// Where one creature's energy went in one tick.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "hollow/creatures/herd.hpp"
#include "hollow/creatures/schema.hpp"
#include "hollow/platform/simd.hpp"

namespace hollow {

/// The changes to a store, in the order in which a tick makes them.
enum class Item : std::uint8_t {
  opening,
  prey,
  child,
  biting,
  food,
  /// The declared actions.
  acting,
  moving,
  living,
  seeing,
  thinking,
  legs
};
inline constexpr std::array<std::string_view, 11> kItemNames = {
    "opening", "prey",   "child",  "biting",   "food", "acting",
    "moving",  "living", "seeing", "thinking", "legs"};

/// By Item, with costs below zero. They add up to the store that the tick's processes found.
using EnergyBreakdown = std::array<Energy, kItemNames.size()>;

/// The stores of one band after each item up to `moving`.
class StoreHistory {
 public:
  void note(Item item, const Herd& herd);
  void clear() { ids_.clear(); }

  /// Nothing unless the creature began the tick in this band.
  [[nodiscard]] std::optional<EnergyBreakdown> breakdown(const Creature& creature,
                                                         std::span<const Kind> kinds,
                                                         const Schema& schema, Simd simd) const;

 private:
  std::vector<std::int64_t> ids_;
  std::array<std::vector<Energy>, static_cast<int>(Item::moving) + 1> stores_;
};

}  // namespace hollow
