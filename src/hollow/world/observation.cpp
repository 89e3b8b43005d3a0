#include "hollow/world/observation.hpp"

#include <algorithm>

#include "hollow/core/radix_sort.hpp"
#include "hollow/world/scratch.hpp"

namespace hollow {

std::optional<int> Observation::find(std::int64_t id, int guess) const {
  for (int place = guess; place < std::min(guess + 4, size()); ++place) {
    if (members_[place].id == id) return place;
  }
  const auto found = std::ranges::lower_bound(members_, id, {}, &Member::id);
  if (found == members_.end() || found->id != id) return std::nullopt;
  return static_cast<int>(found - members_.begin());
}

Creature Observation::creature(int place) const {
  const Herd& herd = herds_[members_[place].band];
  return herd.at(static_cast<int>(members_[place].store - herd.store.data()));
}

void Observation::gather(std::span<const Herd> herds, std::span<BandScratch> bands) {
  herds_ = herds;
  members_.clear();
  for (int band = 0; band < std::ssize(herds); ++band) {
    const Herd& herd = herds[band];
    const Perception& perception = bands[band].perception;
    for (int row = 0; row < herd.size(); ++row) {
      const int index = perception.members[row];
      members_.push_back({herd.id[index], &perception.rows[row],
                          &bands[band].intents.actions[index], &herd.store[index], band,
                          herd.kind[index]});
    }
  }
  radix_sort(members_, unsorted_, [](const Member& member) { return member.id; });
}

}  // namespace hollow
