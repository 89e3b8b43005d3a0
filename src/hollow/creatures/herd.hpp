#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hollow/core/accounts.hpp"
#include "hollow/core/field.hpp"
#include "hollow/core/numbers/amount.hpp"
#include "hollow/core/numbers/angle.hpp"
#include "hollow/creatures/brain/genome.hpp"
#include "hollow/creatures/kind.hpp"

namespace hollow {

inline constexpr std::int64_t kMostCreatures = 20'000'000;

/// Positions are in 256ths of a cell, and speeds in 65536ths of a cell a tick.
inline constexpr int kPositionBits = 8;
inline constexpr int kSpeedBits = 16;

constexpr int cell_of(std::int32_t position) { return position >> kPositionBits; }
constexpr std::int32_t centre_of(int cell) { return (2 * cell + 1) * (1 << (kPositionBits - 1)); }
constexpr double cells_of(std::int32_t position) { return position / double{1 << kPositionBits}; }

#define HOLLOW_CREATURE_FIELDS(X) \
  X(std::int64_t, id, "Counted from 1, and never used twice") \
  X(std::uint8_t, kind, "Its kind, counted from 0") \
  X(std::int32_t, x, "256ths of a cell east") \
  X(std::int32_t, y, "256ths of a cell south") \
  X(Heading, heading, "Degrees clockwise from east") \
  X(std::int32_t, speed, "65536ths of a cell a tick") \
  X(Energy, store, "Energy in hand") \
  X(std::int32_t, age, "Ticks lived") \
  X(std::int16_t, rest, "Ticks until it can bite or strike") \
  X(std::uint8_t, last_bite, "255ths of a mouthful that it got last tick") \
  X(std::int32_t, generation, "0 for a founder") \
  X(Energy, eaten, "Grams taken in its life") \
  X(std::uint64_t, memory, "Its controller's eight signed bytes") \
  X(Genome, genome, "Its brain's weights") \
  X(std::uint8_t, hue, "A colour that is inherited and does nothing") \
  X(Energy, mass, "Its body") \
  X(std::uint8_t, sight, "Length of its rays, in cells") \
  X(std::int32_t, top_speed, "65536ths of a cell a tick") \
  X(Energy, capacity, "Most that it can store") \
  X(Energy, breeds_at, "Store at which it can breed") \
  X(Energy, gift, "Store that it gives a child") \
  X(std::int32_t, lifespan, "Age at which it dies")

inline constexpr std::size_t kMostDeclaredColumns = 12;

/// One creature, outside any herd.
struct Creature {
  HOLLOW_CREATURE_FIELDS(HOLLOW_VALUE_MEMBER)

  /// The first `declared_count` are its values in the valley's declared columns.
  std::array<std::int32_t, kMostDeclaredColumns> declared{};
  std::uint8_t declared_count = 0;

  /// A body copied from a kind's row, with an empty store and no brain, id or place yet.
  static Creature of(std::span<const Kind> kinds, int row);

  [[nodiscard]] LifeEvent birth(std::int64_t tick) const {
    return {tick, std::nullopt, id, kind, x, y};
  }
};

/// Creatures of one kind that lie side by side in a herd.
struct Stretch {
  int kind;
  int begin;
  int end;

  [[nodiscard]] int size() const { return end - begin; }
  /// Its part of a column.
  template <class Column>
  [[nodiscard]] auto of(Column&& column) const {
    return std::span(column).subspan(begin, size());
  }
};

/// Creatures as columns. Their order means nothing.
struct Herd {
  HOLLOW_COLUMN_FIELDS(HOLLOW_CREATURE_FIELDS)
  /// As the valley's Schema lists them.
  std::vector<std::vector<std::int32_t>> declared;

  [[nodiscard]] int size() const { return static_cast<int>(id.size()); }
  [[nodiscard]] Creature at(int index) const;
  [[nodiscard]] Cell cell(int index, Extent extent) const {
    return extent.cell(cell_of(x[index]), cell_of(y[index]));
  }
  [[nodiscard]] LifeEvent death(int index, Cause cause, std::int64_t tick) const {
    return {tick, cause, id[index], kind[index], x[index], y[index]};
  }
  void add(Creature creature);
  /// Moves the last creature into the gap.
  Creature remove(int index);

  /// The stretch that starts at `begin`.
  [[nodiscard]] Stretch stretch_from(int begin) const;
  template <class Visit>
  void each_stretch(const Visit& visit) const {
    for (int begin = 0; begin < size();) {
      const Stretch stretch = stretch_from(begin);
      visit(stretch);
      begin = stretch.end;
    }
  }
  /// Makes one stretch of each kind, since long ones are quicker to work on.
  void tidy();
};

/// Where a creature is kept during one tick.
struct Place {
  int band;
  int index;
};

struct NamedPlace {
  std::int64_t id;
  Place place;
};

/// Lists every creature in `sorted`, in order of id. `spare` is working memory.
void sort_by_id(std::span<const Herd> herds, std::vector<NamedPlace>& sorted,
                std::vector<NamedPlace>& spare);
std::vector<Place> places_by_id(std::span<const Herd> herds);

/// The creatures of every band as one herd, in order of id.
Herd gathered(std::span<const Herd> herds);

}  // namespace hollow
