#pragma once

#include <cstdint>

#include "hollow/core/books.hpp"
#include "hollow/core/field.hpp"
#include "hollow/core/numbers/amount.hpp"

namespace hollow {

/// Rock is zero, like everything beyond the grid.
enum class Terrain : std::uint8_t { rock, water, soil };

/// The fall across the edge between two cells: kLevel plus the drop, or kClosed where either side
/// is not soil.
inline constexpr std::uint8_t kClosed = 0;
inline constexpr std::uint8_t kLevel = 128;
inline constexpr int kSteepest = 127;

/// The scorch of a cell that is burning. Lower values fade toward zero as the ground heals.
inline constexpr std::uint8_t kAlight = 255;

#define HOLLOW_GROUND_FIELDS(X) \
  X(float, elevation, "Height, in cell widths") \
  X(Terrain, terrain, "0 rock, 1 water, 2 soil") \
  X(std::uint8_t, water_table, "How wet seepage keeps the cell, 0 to 255") \
  X(std::uint8_t, fall_east, "128 plus the drop to the east; 0 if no water crosses") \
  X(std::uint8_t, fall_south, "128 plus the drop to the south; 0 if no water crosses") \
  X(Water, moisture, "Water in the soil") \
  X(Minerals, minerals, "Minerals free for a plant to borrow") \
  X(Energy, litter, "Dead tissue") \
  X(Minerals, litter_minerals, "Minerals held in the litter") \
  X(std::uint8_t, scorch, "255 while burning, then fading to 0")

struct Ground {
  HOLLOW_GRID_FIELDS(HOLLOW_GROUND_FIELDS)

  [[nodiscard]] Extent extent() const { return terrain.extent(); }

  /// Lays dead tissue on a cell. What a cell cannot hold rots at once.
  void drop_litter(Cell cell, Energy tissue, Ledger& ledger) {
    ledger.enter(flow::kRot, litter[cell].fill(tissue));
  }

  /// Gives minerals back to a cell. What it cannot hold is leached at once.
  void release_minerals(Cell cell, Minerals freed, Ledger& ledger) {
    minerals[cell] += freed;
    if (minerals[cell].quanta > kMostQuanta) [[unlikely]]
      ledger.enter(flow::kLeaching, minerals[cell].take({minerals[cell].quanta - kMostQuanta}));
  }
};

}  // namespace hollow
