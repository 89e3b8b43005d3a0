#pragma once

#include <cstdint>
#include <vector>

#include "hollow/creatures/pasture.hpp"

namespace hollow {

/// A child that has been paid for. It gets its id once every band has bred.
struct Newborn {
  std::int64_t parent;
  Creature child;
};

/// Old enough, and with enough in store to pay for a child's body and gift and have some left.
inline bool fertile(const Kind& kind, const Herd& herd, int index) {
  const Energy store = herd.store[index];
  return (herd.age[index] >= kind.maturity) & (store.quanta >= herd.breeds_at[index].quanta) &
         (store.quanta > (Energy::of(kind.mass) + herd.gift[index]).quanta);
}

/// Each fertile creature of a band that chose to breed has a child, on the spot where it stands.
void breed(const Pasture& pasture, Herd& herd, const Intents& intents,
           std::vector<Newborn>& newborns, Accounts& accounts);

}  // namespace hollow
