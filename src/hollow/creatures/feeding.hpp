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

/// Every creature of a band that chose to bite pays for it, and those that eat plants take from
/// the one on their cell. Several on one plant share it in proportion to their mouthfuls.
void feed(const Pasture& pasture, Herd& herd, const Intents& intents, std::vector<Bite>& found,
          Ledger& ledger);

}  // namespace hollow
