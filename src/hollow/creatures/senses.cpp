#include "hollow/creatures/senses.hpp"

#include <algorithm>
#include <bit>

namespace hollow {
namespace {

void group_by_kind(const Herd& herd, int kinds, Perception& perception) {
  perception.members.clear();
  perception.starts.assign(1, 0);
  for (int kind = 0; kind < kinds; ++kind) {
    for (int index = 0; index < herd.size(); ++index) {
      if (herd.kind[index] == kind) perception.members.push_back(index);
    }
    perception.starts.push_back(static_cast<int>(perception.members.size()));
  }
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

  for (int kind = 0; kind < kinds; ++kind) {
    smell(pasture, pasture.kinds[kind], perception.of_kind(kind, perception.eyes),
          perception.of_kind(kind, perception.rows));
  }
  cast_fans(pasture.simd, pasture.view, perception.eyes, perception.fans);
  if (pasture.fault == Fault::blind) blind_fans(pasture.view, perception.eyes, perception.fans);

  feel(pasture, herd, perception.feelings);
  for (int row = 0; row < herd.size(); ++row) {
    Senses& senses = perception.rows[row];
    const int index = perception.members[row];
    senses.rays = perception.fans[row];
    senses.store = static_cast<std::int16_t>(perception.feelings.store[index]);
    senses.speed = static_cast<std::int16_t>(perception.feelings.speed[index]);
    senses.age = static_cast<std::int16_t>(perception.feelings.age[index]);
    senses.rest = std::min<std::int16_t>(herd.rest[index], kFull);
    senses.last_bite = herd.last_bite[index];
    senses.fertile = static_cast<std::int16_t>(perception.feelings.fertile[index]);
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
  for (int kind = 0; kind < std::ssize(controllers); ++kind) {
    if (perception.of_kind(kind, perception.rows).empty()) continue;
    controllers[kind]->decide(perception.of_kind(kind, perception.rows),
                              perception.of_kind(kind, perception.minds),
                              perception.of_kind(kind, perception.actions));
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
    // An eighth, rounded up, in steps that all fit 16-bit lanes.
    trace -= static_cast<Scent>(static_cast<Scent>(trace + 7) / 8);
  }
}

}  // namespace hollow
