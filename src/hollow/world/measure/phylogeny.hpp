#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "hollow/core/accounts.hpp"
#include "hollow/core/field.hpp"
#include "hollow/creatures/anatomy.hpp"

namespace hollow {

/// Ticks between prunings.
inline constexpr int kPruningPeriod = 512;

#define HOLLOW_PHYLOGENY_FIELDS(X) \
  X(std::int64_t, id, "The creature") \
  X(std::int64_t, ancestor, "Its nearest ancestor in the tree; 0 for a founder") \
  X(std::int64_t, born, "The tick of its birth") \
  X(std::int64_t, died, "The tick of its death, if it is not alive") \
  X(std::uint8_t, alive, "1 or 0") \
  X(std::uint8_t, kind, "Its kind, counted from 0") \
  X(std::int64_t, lineage, "The id of its lineage's first member") \
  X(std::int64_t, drift, "The sum of the brain's mutations since that member")

/// The family tree of the living, through the parents that bore them, in order of id.
struct Phylogeny {
  HOLLOW_COLUMN_FIELDS(HOLLOW_PHYLOGENY_FIELDS)

  [[nodiscard]] int size() const { return static_cast<int>(id.size()); }
  /// The row of an id, or -1.
  [[nodiscard]] int find(std::int64_t wanted) const;

  /// Enters births and deaths, which are in the order of LifeEvent.
  void record(std::span<const LifeEvent> life_events);

  /// Keeps the living, their founders, and the ancestors at which their lines part: fewer than
  /// three rows for each one alive.
  void prune();

  /// Names a new lineage after each ancestor whose brain has drifted `distance` a weight from its
  /// own lineage's first member, and who has a fiftieth of its kind, and five, as living
  /// descendants.
  void split_lineages(std::span<const Anatomy> kinds, double distance);

 private:
  [[nodiscard]] std::vector<int> ancestor_rows() const;
};

struct Lineage {
  std::int64_t founder;
  std::int64_t living;
};

/// For each kind, its living lineages, largest first.
std::vector<std::vector<Lineage>> lineages_of(const Phylogeny& phylogeny, std::size_t kinds);

/// A word that can be said aloud, and that no other id gets.
std::string lineage_name(std::int64_t founder);

}  // namespace hollow
