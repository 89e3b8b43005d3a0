#include "hollow/lab/audited.hpp"

#include <algorithm>

namespace hollow {

std::int64_t ticks_at_once(const World& world) {
  constexpr std::int64_t kWork = 1 << 23;
  if (is_faulty(world)) return 1;
  return std::min(world.ticks_to_next_event(), 1 + kWork / (256 + world.state().extent().cells() +
                                                            16 * world.state().creatures()));
}

void step_audited(World& world, std::int64_t ticks,
                  const std::function<void(const Census&)>& counted,
                  const std::function<bool()>& go_on) {
  const std::int64_t last = world.tick() + ticks;
  const std::int64_t every = world.parameters().run.census_every;
  while (world.tick() < last) {
    world.step(std::min({last - world.tick(), every - world.tick() % every, ticks_at_once(world)}));
    world.clear_journal();
    if (const bool due = world.tick() % every == 0; due || is_faulty(world)) {
      const Census census = world.census();
      census.audit();
      if (counted && due) counted(census);
    }
    if (world.tick() < last && go_on && !go_on()) return;
  }
}

}  // namespace hollow
