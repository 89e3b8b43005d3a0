#include "hollow/world/observation.hpp"

#include <algorithm>
#include <tuple>

#include "hollow/core/radix_sort.hpp"
#include "hollow/world/scratch.hpp"

namespace hollow {

std::optional<int> Observation::search(std::int64_t id, int guess) const {
  for (int place = guess; place < std::min(guess + 4, size()); ++place) {
    if (order_[place].id == id) return place;
  }
  const auto found = std::ranges::lower_bound(order_, id, {}, &Key::id);
  if (found == order_.end() || found->id != id) return std::nullopt;
  return static_cast<int>(found - order_.begin());
}

Creature Observation::creature(int place) const {
  const auto band = std::ranges::upper_bound(starts_, index_of(place)) - starts_.begin() - 1;
  return herds_[band].at(index_of(place) - starts_[band]);
}

void Observation::gather(std::span<const Herd> herds, std::span<const BandScratch> bands) {
  herds_ = herds;
  starts_.assign(1, 0);
  for (const Herd& herd : herds) starts_.push_back(starts_.back() + herd.size());
  std::apply([&](auto&... column) { (column.resize(starts_.back()), ...); },
             std::tie(rows_, indices_, actions_, stores_, order_));
  for (std::size_t band = 0; band < herds.size(); ++band) {
    const Herd& herd = herds[band];
    const Perception& perception = bands[band].perception;
    const int start = starts_[band];
    std::ranges::copy(perception.rows, rows_.begin() + start);
    std::ranges::copy(bands[band].intents.actions, actions_.begin() + start);
    std::ranges::copy(herd.store, stores_.begin() + start);
    for (int row = start; const int index : perception.members) {
      indices_[row] = start + index;
      order_[row] = {herd.id[index], row, herd.kind[index]};
      ++row;
    }
  }
  radix_sort(order_, spare_, [](const Key& key) { return key.id; });
}

}  // namespace hollow
