#include "hollow/creatures/breeding.hpp"

#include <algorithm>

namespace hollow {

void breed(const Pasture& pasture, Herd& herd, const Intents& intents,
           std::vector<Newborn>& newborns, Accounts& accounts) {
  newborns.clear();
  for (int index = 0; index < herd.size(); ++index) {
    const int kind = herd.kind[index];
    if (intents.actions[index].breed <= 0 || !fertile(pasture.kinds[kind], herd, index)) continue;
    Creature child = Creature::of(pasture.kinds, kind);
    child.x = herd.x[index];
    child.y = herd.y[index];
    child.heading =
        static_cast<Heading>(pasture.dice.roll(Stream::birth, herd.id[index]).below(0, kHeadings));
    child.generation = herd.generation[index] + 1;
    child.mass = herd.store[index].take(child.mass);
    child.store = herd.store[index].take(std::min(herd.gift[index], child.capacity));
    newborns.push_back({herd.id[index], child});
    ++accounts.kinds[kind].births;
  }
}

}  // namespace hollow
