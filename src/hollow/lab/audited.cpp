#include "hollow/lab/audited.hpp"

#include <algorithm>

namespace hollow {

std::int64_t ticks_at_once(const World& world) {
  constexpr std::int64_t kWork = 1 << 23;
  return 1 + kWork / (256 + world.state().extent().cells() + 16 * world.state().creatures());
}

void step_audited(World& world, std::int64_t ticks,
                  const std::function<void(const Census&)>& counted,
                  const std::function<bool()>& go_on) {
  const std::int64_t last = world.tick() + ticks;
  const std::int64_t every = world.parameters().run.census_every;
  while (world.tick() < last) {
    world.step(std::min({last - world.tick(), every - world.tick() % every, ticks_at_once(world)}));
    world.clear_journal();
    if (world.tick() % every == 0) {
      const Census census = world.census();
      census.audit();
      if (counted) counted(census);
    }
    if (world.tick() < last && go_on && !go_on()) return;
  }
}

}  // namespace hollow
