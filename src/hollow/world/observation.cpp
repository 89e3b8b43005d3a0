#include "hollow/world/observation.hpp"

#include <algorithm>
#include <tuple>

namespace hollow {

int Observation::search(std::int64_t id, int guess) const {
  for (int place = guess; place < std::min(guess + 4, size()); ++place) {
    if (order_[place].id == id) return place;
  }
  const auto found = std::ranges::lower_bound(order_, id, {}, &NamedPlace::id);
  if (found == order_.end() || found->id != id) return -1;
  return static_cast<int>(found - order_.begin());
}

Creature Observation::creature(int place) const {
  const auto [band, index] = order_[place].place;
  return herds_[band].at(index);
}

void Observation::lay_out(std::span<const Herd> herds) {
  herds_ = herds;
  sort_by_id(herds, order_, spare_);
  std::apply([&](auto&... column) { (column.resize(order_.size()), ...); },
             std::tie(kinds_, stores_, rows_, actions_));
  places_.resize(herds.size());
  for (std::size_t band = 0; band < herds.size(); ++band) places_[band].resize(herds[band].size());
  for (int place = 0; const NamedPlace& one : order_)
    places_[one.place.band][one.place.index] = place++;
}

void Observation::fill(int band, std::span<const Senses> rows, std::span<const Action> actions) {
  const Herd& herd = herds_[band];
  const std::span places(places_[band]);
  for (std::size_t index = 0; index < places.size(); ++index) {
    // Stores that miss the cache would wait their turn, one after another.
    const int coming = places[std::min(index + 8, places.size() - 1)];
    for (const void* line : std::initializer_list<const void*>{
             &rows_[coming], &rows_[coming].fertile, &stores_[coming], &actions_[coming]})
      __builtin_prefetch(line, 1);
    const int place = places[index];
    kinds_[place] = herd.kind[index];
    stores_[place] = herd.store[index];
    rows_[place] = rows[index];
    actions_[place] = actions[index];
  }
}

void Observation::read_actions(int band, std::span<Action> actions) const {
  std::ranges::transform(places_[band], actions.begin(),
                         [&](int place) { return actions_[place]; });
}

}  // namespace hollow
