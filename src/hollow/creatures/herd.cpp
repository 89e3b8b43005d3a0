#include "hollow/creatures/herd.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <ranges>
#include <utility>

#include "hollow/core/numbers/radix_sort.hpp"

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
  for (const auto& column : declared) creature.declared[creature.declared_count++] = column[index];
  return creature;
}

// Both move the genome: copying it would touch its count, which is rarely in the cache.
void Herd::add(Creature creature) {
  if (declared.size() < creature.declared_count)
    declared.resize(creature.declared_count, std::vector<std::int32_t>(id.size()));
  for (std::size_t place = 0; auto& column : declared) column.push_back(creature.declared[place++]);
  each_field(
      [](FieldName /*name*/, auto& column, auto& value) { column.push_back(std::move(value)); },
      *this, creature);
}

Creature Herd::remove(int index) {
  Creature creature;
  for (auto& column : declared) {
    creature.declared[creature.declared_count++] = std::exchange(column[index], column.back());
    column.pop_back();
  }
  each_field(
      [&](FieldName /*name*/, auto& column, auto& value) {
        std::swap(column[index], column.back());
        value = std::move(column.back());
        column.pop_back();
      },
      *this, creature);
  return creature;
}

Stretch Herd::stretch_from(int begin) const {
  const std::uint8_t own = kind[begin];
  const int last = size();
  const auto unlike_from = [&](int first) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &kind[first], sizeof eight);
    return eight ^ (own * 0x0101010101010101U);
  };
  int end = begin;
  while (end + 8 <= last && unlike_from(end) == 0) end += 8;
  // The last eight may overlap those before them.
  if (const int first = std::min(end, last - 8); first >= begin)
    return {own, begin, first + std::countr_zero(unlike_from(first)) / 8};
  while (end < last && kind[end] == own) ++end;
  return {own, begin, end};
}

// The first kind, which is as a rule the commonest, goes last: there its creatures can come and go
// and leave the herd tidy.
void Herd::tidy() {
  // By kind: the part of its new stretch that is not yet known to hold it. A trial doubles the
  // kinds.
  std::array<Stretch, 2 * kMostKinds> open;  // NOLINT(*-member-init): set up to `highest`
  int highest = -1;
  int last = std::numeric_limits<int>::max();
  bool in_order = true;
  each_stretch([&](const Stretch& stretch) {
    while (highest < stretch.kind) open[++highest].end = 0;
    open[stretch.kind].end += stretch.size();
    in_order = in_order && std::exchange(last, stretch.kind) > stretch.kind;
  });
  if (in_order) return;
  for (int row = highest, begin = 0; row >= 0; begin = open[row--].end)
    open[row] = {row, begin, begin + open[row].end};
  // Only those that lie in another kind's stretch are moved.
  for (int row = highest; row > 0; --row) {
    for (int index = open[row].begin; index < open[row].end; ++index) {
      while (kind[index] != row) {
        int& home = open[kind[index]].begin;
        while (kind[home] == kind[index]) ++home;
        each_field(
            [&](FieldName /*name*/, auto& column) { std::swap(column[index], column[home]); },
            *this);
        for (auto& column : declared) std::swap(column[index], column[home]);
      }
    }
  }
}

void sort_by_id(std::span<const Herd> herds, std::vector<NamedPlace>& sorted,
                std::vector<NamedPlace>& spare) {
  std::size_t count = 0;
  for (const Herd& herd : herds) count += herd.size();
  sorted.resize(count);
  auto next = sorted.begin();
  for (int band = 0; const Herd& herd : herds) {
    for (int index = 0; const std::int64_t id : herd.id) *next++ = {id, {band, index++}};
    ++band;
  }
  radix_sort(sorted, spare, [](const NamedPlace& one) { return one.id; });
}

std::vector<Place> places_by_id(std::span<const Herd> herds) {
  std::vector<NamedPlace> sorted;
  std::vector<NamedPlace> spare;
  sort_by_id(herds, sorted, spare);
  return sorted | std::views::transform(&NamedPlace::place) | std::ranges::to<std::vector>();
}

Herd gathered(std::span<const Herd> herds) {
  Herd all;
  if (!herds.empty()) all.declared.resize(herds.front().declared.size());
  for (const Place& place : places_by_id(herds)) all.add(herds[place.band].at(place.index));
  return all;
}

}  // namespace hollow
