#include "hollow/creatures/herd.hpp"

#include <algorithm>
#include <cmath>

#include "hollow/core/radix_sort.hpp"

namespace hollow {

Creature Creature::of(std::span<const Kind> kinds, int row) {
  const Kind& kind = kinds[row];
  return {
      .kind = static_cast<std::uint8_t>(row),
      .rest = static_cast<std::int16_t>(kind.maturity),
      .mass = Energy::of(kind.mass),
      .sight = static_cast<std::uint8_t>(kind.sight),
      .top_speed = static_cast<std::int32_t>(std::lround(kind.top_speed * (1 << kSpeedBits))),
      .capacity = Energy::of(kind.store),
      .breeds_at = Energy::of(kind.breeds_at),
      .gift = Energy::of(kind.gift),
      .lifespan = kind.lifespan,
  };
}

Creature Herd::at(int index) const {
  Creature creature;
  each_field([&](FieldName /*name*/, const auto& column, auto& value) { value = column[index]; },
             *this, creature);
  return creature;
}

// Both move the genome: copying it would touch its count, which is rarely in the cache.
void Herd::add(Creature creature) {
  each_field(
      [](FieldName /*name*/, auto& column, auto& value) { column.push_back(std::move(value)); },
      *this, creature);
}

Creature Herd::remove(int index) {
  Creature creature;
  each_field(
      [&](FieldName /*name*/, auto& column, auto& value) {
        std::swap(column[index], column.back());
        value = std::move(column.back());
        column.pop_back();
      },
      *this, creature);
  return creature;
}

std::vector<Place> places_by_id(std::span<const Herd> herds) {
  std::vector<std::pair<std::int64_t, Place>> named;
  for (int band = 0; const Herd& herd : herds) {
    for (int index = 0; index < herd.size(); ++index)
      named.push_back({herd.id[index], {band, index}});
    ++band;
  }
  std::vector<std::pair<std::int64_t, Place>> spare;
  radix_sort(named, spare, [](const auto& one) { return one.first; });
  std::vector<Place> places(named.size());
  std::ranges::transform(named, places.begin(), [](const auto& one) { return one.second; });
  return places;
}

Herd gathered(std::span<const Herd> herds) {
  Herd all;
  for (const Place& place : places_by_id(herds)) all.add(herds[place.band].at(place.index));
  return all;
}

}  // namespace hollow
