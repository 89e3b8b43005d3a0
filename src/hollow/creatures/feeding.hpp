#pragma once

#include <vector>

#include "hollow/creatures/pasture.hpp"

namespace hollow {

/// A bite that has found a plant.
struct Bite {
  Cell cell;
  int biter;
  Energy wanted;
  /// The share of the nourishment that the biter gets.
  double digestion;
};

/// Working memory for feeding one band.
struct Jaws {
  /// For each kind, the cost of not biting and of biting.
  std::vector<Energy> costs;
  /// A bit for each creature whose bite has found a plant, which spares a branch that could not be
  /// predicted.
  std::vector<std::uint64_t> grazers;
  std::vector<Bite> contested;
};

/// Every rested creature of a band that chose to bite pays for it.
void open_jaws(const Pasture& pasture, Herd& herd, const Intents& intents, Jaws& jaws,
               Ledger& ledger);

/// Those that have opened their jaws on a plant take from it. Several on one plant share it in
/// proportion to their mouthfuls.
void graze(const Pasture& pasture, Herd& herd, Jaws& jaws, Ledger& ledger);

}  // namespace hollow
