#pragma once

// The traits of a body that a child inherits, and what each of them costs and buys.

#include <algorithm>

#include "hollow/core/numbers/random.hpp"
#include "hollow/creatures/herd.hpp"

namespace hollow {

inline constexpr double kLeastGrams = 0.001;
inline constexpr double kMostGrams = 1e5;

/// The measured traits that every kind has, under the same names in its row, its creatures and its
/// herd. Calls `visit(name, parts, holders.trait...)`; a creature's is in `parts` of the row's
/// unit.
template <class Visit, class... Holders>
void each_body_trait(const Visit& visit, Holders&... holders) {
  visit("mass", kQuantaPerUnit, holders.mass...);
  visit("sight", 1.0, holders.sight...);
  visit("top_speed", double{1 << kSpeedBits}, holders.top_speed...);
  visit("breeds_at", kQuantaPerUnit, holders.breeds_at...);
  visit("gift", kQuantaPerUnit, holders.gift...);
}

/// A creature's trait as a plain number of its parts.
inline double parts_in(Energy trait) { return trait.quanta; }
inline double parts_in(double trait) { return trait; }

inline double quanta_of_body(const Kind& kind) { return kind.mass * kQuantaPerUnit; }

/// A body's mass as a multiple of its kind's row.
inline double size_of(const Kind& kind, Energy mass) { return mass.quanta / quanta_of_body(kind); }

/// The chance that a strike kills: the prey's frailty between bodies of the rows' own sizes, more
/// for a larger hunter and less for a larger prey.
inline double kill_chance(const Kind& prey, double hunter_size, double prey_size) {
  const double hunter = hunter_size * hunter_size;
  return prey.frailty * 2 * hunter / (hunter + prey_size * prey_size);
}

/// Gives a new body the traits of `parent`.
void inherit(const Creature& parent, Creature& child);

/// `bearer`, with each trait swapped for the mate's with chance one half.
Creature blended(Creature bearer, const Creature& mate, Rolls& rolls);

/// Changes each trait by a share of about `spread`, within a quarter and four times the row's.
void vary(const Kind& kind, double spread, Rolls& rolls, Creature& creature);

/// Scales a creature's traits as its kind's row has been scaled, and gives it the row's new ages.
/// It may be left past its lifespan.
void refit(const Kind& before, const Kind& after, Creature& creature);

}  // namespace hollow
