#pragma once

#include <vector>

#include "hollow/core/layout/lookahead.hpp"
#include "hollow/creatures/context.hpp"

namespace hollow {

/// A bite that has found a plant.
struct Bite {
  Cell cell;
  int biter;
};

/// Working memory for feeding one band.
struct Jaws {
  // By place in the herd.

  /// Zero for one that takes no bite of a plant.
  std::vector<Energy> wanted;
  std::vector<Energy> taken;
  std::vector<double> nourishment;

  std::vector<Bite> bites;
};

/// Fetches, in so many steps of other work, what grazing and walking will read here and there.
Lookahead grazing_ahead(const CreatureContext& context, const Band& band, std::size_t steps);

/// Every rested creature of a band that chose to bite pays for it.
void open_jaws(const CreatureContext& context, Herd& herd, const Intents& intents, Jaws& jaws,
               Ledger& ledger);

/// Those that have opened their jaws on a plant take from it. Several on one plant share it in
/// proportion to their mouthfuls.
void graze(const CreatureContext& context, Herd& herd, Jaws& jaws, Accounts& accounts);

}  // namespace hollow
