#include "hollow/world/observation.hpp"

#include <algorithm>

#include "hollow/core/layout/lookahead.hpp"
#include "hollow/creatures/senses/senses.hpp"

namespace hollow {

int Observation::search(std::int64_t id, int guess) const {
  for (int place = guess; place < std::min(guess + 4, size()); ++place) {
    if (order_[place].id == id) return place;
  }
  const auto found = std::ranges::lower_bound(order_, id, {}, &NamedPlace::id);
  if (found == order_.end() || found->id != id) return -1;
  return static_cast<int>(found - order_.begin());
}

void Observation::fetch_senses() const {
  for (const Part& part : parts_) fetch_all(std::span(part.rows));
}

void Observation::begin(std::span<const Herd> herds) {
  herds_ = herds;
  parts_.resize(herds.size());
}

void Observation::fill(int band, const Perception& perception, Intents& intents) {
  Part& own = parts_[band];
  own.rows = perception.rows;
  own.actions = intents.actions;
  own.declared = perception.declared;
  own.stride = perception.stride;
  own.choices = intents.declared_rows();
  // Sorted here, while the other bands are sensing, it keeps no thread waiting.
  if (band == 0) sort_by_id(herds_, order_, spare_);
}

void Observation::finish() {
  // The caller is about to read these in no order, and other cores wrote many of them.
  for (std::size_t band = 0; band < parts_.size(); ++band) {
    fetch_all(std::span(herds_[band].store));
    fetch_all(parts_[band].actions);
  }
  current_ = true;
}

}  // namespace hollow
