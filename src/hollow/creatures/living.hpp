#pragma once

#include "hollow/creatures/pasture.hpp"

namespace hollow {

/// A creature leaves its scent, and a tick of its rest passes.
inline void mark_time(const Pasture& pasture, Herd& herd, int index) {
  Scent& scent = pasture.scent[herd.cell(index, pasture.extent())];
  scent = static_cast<Scent>(
      std::min(scent + static_cast<int>(pasture.kinds[herd.kind[index]].scent * kScentParts),
               kFull * kScentParts));
  herd.rest[index] = static_cast<std::int16_t>(std::max(herd.rest[index] - 1, 0));
}

/// Each creature of a band pays for its body, eyes, brain and legs, leaves its scent and ages. One
/// that is in a fire, has an empty store or has reached its lifespan dies, and its body becomes
/// litter.
void live(const Pasture& pasture, Herd& herd, Accounts& accounts);

}  // namespace hollow
