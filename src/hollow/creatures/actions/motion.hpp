#pragma once

#include <vector>

#include "hollow/creatures/context.hpp"

namespace hollow {

/// Creatures that have stepped out of a band, on their way to the one above or below.
struct Leavers {
  std::vector<Creature> north;
  std::vector<Creature> south;
};

/// Each creature turns, speeds up or slows, pays for its speed and steps. Rock or water stops it
/// along that axis and takes its speed.
void move(const CreatureContext& context, Herd& herd, const Intents& intents, Ledger& ledger);

/// Takes out of a band's herd the killed, and those that have moved to another band.
void leave(const Band& band, Herd& herd, const Intents& intents, Leavers& leavers);

}  // namespace hollow
