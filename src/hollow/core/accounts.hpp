#pragma once

#include <algorithm>
#include <optional>
#include <tuple>
#include <vector>

#include "hollow/core/books.hpp"
#include "hollow/core/encounters.hpp"
#include "hollow/core/vital_counts.hpp"

namespace hollow {

/// The birth or death of one creature.
struct LifeEvent {
  std::int64_t tick;
  /// Nothing for a birth.
  std::optional<Cause> death;
  std::int64_t id;
  std::uint8_t kind;
  /// In 256ths of a cell.
  std::int32_t x;
  std::int32_t y;
  /// The parent that bore it or the hunter that killed it, or 0.
  std::int64_t other = 0;
  std::uint8_t other_kind = 0;
  /// The sum of the sizes of a newborn's mutations.
  int distance = 0;

  /// By tick, with births first, and then by id.
  [[nodiscard]] auto order() const { return std::tuple(tick, death.has_value(), id); }
};

/// Everything that is counted as it happens. Each band keeps its own, and they add up in any order.
struct Accounts {
  Ledger ledger;
  std::vector<VitalCounts> species;
  std::vector<VitalCounts> kinds;
  /// Those not yet entered in the family tree.
  std::vector<LifeEvent> life_events;
  Encounters encounters;

  void record(const LifeEvent& life_event) {
    life_events.push_back(life_event);
    if (life_event.death) {
      kinds[life_event.kind].record(*life_event.death, life_event.tick);
    } else {
      ++kinds[life_event.kind].births;
    }
  }

  /// Adds what `other` has counted, and clears it.
  void absorb(Accounts& other) {
    ledger += other.ledger;
    other.ledger = {};
    life_events.append_range(other.life_events);
    other.life_events.clear();
    encounters.absorb(other.encounters);
    for (std::size_t row = 0; row < species.size(); ++row) species[row] += other.species[row];
    for (std::size_t row = 0; row < kinds.size(); ++row) kinds[row] += other.kinds[row];
    std::ranges::fill(other.species, VitalCounts{});
    std::ranges::fill(other.kinds, VitalCounts{});
  }
};

}  // namespace hollow
