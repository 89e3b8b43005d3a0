#include "hollow/creatures/senses.hpp"

#include <algorithm>
#include <bit>

#include "hollow/creatures/breeding.hpp"

namespace hollow {
namespace {

void group_by_kind(const Herd& herd, int kinds, Perception& perception) {
  const int size = herd.size();
  // One spare place, since every creature is written before it is known to belong.
  perception.members.resize(size + 1);
  perception.starts.assign(1, 0);
  int* const members = perception.members.data();
  int count = 0;
  for (int kind = 0; kind < kinds; ++kind) {
    for (int index = 0; index < size && count < size; ++index) {
      members[count] = index;
      count += static_cast<int>(herd.kind[index] == kind);
    }
    perception.starts.push_back(count);
  }
  perception.members.pop_back();
}

std::int16_t up_to_full(double value) {
  return static_cast<std::int16_t>(std::min(value, double{kFull}));
}

/// A double's top bits are its logarithm, in sixteenths of a doubling.
std::int16_t smell_of(Energy mass) {
  const auto sixteenths = [](double value) { return std::bit_cast<std::int64_t>(value) >> 48; };
  return static_cast<std::int16_t>(std::min<std::int64_t>(
      sixteenths(mass.quanta + kQuantaPerUnit) - sixteenths(kQuantaPerUnit), kFull));
}

void smell(const Pasture& pasture, const Kind& kind, std::span<const Eye> noses,
           std::span<Senses> rows) {
  const Extent extent = pasture.extent();
  const Water* const moisture = pasture.meadow.ground.moisture.data();
  const Energy* const mass = pasture.meadow.stand.mass.data();
  const Scent* const scent = pasture.scent.data();
  const double wetness = kFull / Water::of(pasture.meadow.soil.capacity).quanta;
  const auto reach = static_cast<std::int64_t>(kind.smell * (1 << kPositionBits));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Eye nose = noses[row];
    const Direction ahead = direction_of(nose.heading);
    const auto east = static_cast<int>((ahead.east * reach) >> kDirectionBits);
    const auto south = static_cast<int>((ahead.south * reach) >> kDirectionBits);
    const auto sniff = [&](int side, int to_east, int to_south) {
      const int x = cell_of(nose.x + to_east);
      const int y = cell_of(nose.y + to_south);
      const bool on_grid = static_cast<unsigned>(x) < static_cast<unsigned>(extent.width) &&
                           static_cast<unsigned>(y) < static_cast<unsigned>(extent.height);
      // Grids hold zeroes before their first cell, which is how rock smells.
      const Cell cell = on_grid ? extent.cell(x, y) : -1;
      rows[row].moisture[side] = up_to_full(moisture[cell].quanta * wetness);
      rows[row].plants[side] = smell_of(mass[cell]);
      rows[row].scent[side] = static_cast<std::int16_t>(scent[cell] / kScentParts);
    };
    sniff(0, east, south);
    sniff(1, -south, east);
    sniff(2, -east, -south);
    sniff(3, south, -east);
  }
}

void feel(const Kind& kind, const Herd& herd, int index, Senses& row) {
  const auto share = [](double part, double whole) {
    return up_to_full(kFull * part / std::max(whole, 1.0));
  };
  row.store = share(herd.store[index].quanta, herd.capacity[index].quanta);
  row.speed = share(herd.speed[index], herd.top_speed[index]);
  row.age = share(herd.age[index], herd.lifespan[index]);
  row.rest = std::min<std::int16_t>(herd.rest[index], kFull);
  row.last_bite = herd.last_bite[index];
  row.fertile = static_cast<std::int16_t>(kFull * static_cast<int>(fertile(kind, herd, index)));
}

}  // namespace

void sense(const Pasture& pasture, const Herd& herd, Perception& perception) {
  const auto kinds = static_cast<int>(pasture.kinds.size());
  group_by_kind(herd, kinds, perception);
  perception.eyes.resize(herd.size());
  perception.fans.resize(herd.size());
  perception.rows.resize(herd.size());
  std::ranges::transform(perception.members, perception.eyes.begin(), [&](int index) {
    return Eye{herd.x[index], herd.y[index], herd.heading[index], herd.sight[index]};
  });

  cast_fans(pasture.simd, pasture.view, perception.eyes, perception.fans);
  if (pasture.fault == Fault::blind) blind_fans(pasture.view, perception.eyes, perception.fans);

  for (int kind = 0; kind < kinds; ++kind) {
    const int begin = perception.starts[kind];
    const int end = perception.starts[kind + 1];
    smell(pasture, pasture.kinds[kind], std::span(perception.eyes).subspan(begin, end - begin),
          std::span(perception.rows).subspan(begin, end - begin));
    for (int row = begin; row < end; ++row) {
      perception.rows[row].rays = perception.fans[row];
      feel(pasture.kinds[kind], herd, perception.members[row], perception.rows[row]);
    }
  }
}

void decide(std::span<const std::shared_ptr<const Controller>> controllers, const Herd& herd,
            Perception& perception, Intents& intents) {
  const std::size_t size = perception.rows.size();
  perception.actions.assign(size, {});
  perception.minds.resize(size);
  std::ranges::transform(perception.members, perception.minds.begin(), [&](int index) {
    return Mind{herd.genome[index].get(), std::bit_cast<Memory>(herd.memory[index])};
  });
  for (std::size_t kind = 0; kind < controllers.size(); ++kind) {
    const int begin = perception.starts[kind];
    const int count = perception.starts[kind + 1] - begin;
    if (count == 0) continue;
    controllers[kind]->decide(std::span(perception.rows).subspan(begin, count),
                              std::span(perception.minds).subspan(begin, count),
                              std::span(perception.actions).subspan(begin, count));
  }
  intents.actions.resize(size);
  intents.memories.resize(size);
  intents.outcomes.assign(size, Outcome::none);
  for (std::size_t row = 0; row < size; ++row) {
    intents.actions[perception.members[row]] = perception.actions[row];
    intents.memories[perception.members[row]] =
        std::bit_cast<std::uint64_t>(perception.minds[row].memory);
  }
}

void fade_scent(const Band& band, Grid<Scent>& scent) {
  for (Scent& trace : std::span(scent.data() + band.begin, band.end - band.begin)) {
    trace = static_cast<Scent>(trace - (trace + 7) / 8);
  }
}

}  // namespace hollow
