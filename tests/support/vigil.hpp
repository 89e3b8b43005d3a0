#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "hollow/io/scenario_file.hpp"
#include "hollow/world/world.hpp"

namespace hollow::test {

/// Runs `valley`, and expects it to stay alive, full, patchy, burning now and then, and in balance.
inline void expect_a_living_valley(int seed, double years) {
  World world(load_scenario("valley", std::array{Override{"world.seed", std::to_string(seed)}}));
  int fires_gone_out = 0;
  std::int64_t widest_fire = 0;
  std::int64_t burning = 0;
  while (world.tick() < world.parameters().ticks_in(years)) {
    world.step(100);
    const Census census = world.census();
    census.audit();
    ASSERT_GT(std::ranges::min(census.species, {}, &Population::living).living, 0) << world.tick();
    ASSERT_GT(std::ranges::min(census.kinds, {}, &Population::living).living, 0) << world.tick();
    ASSERT_TRUE(census.cover() > 0.15 && census.cover() < 0.5) << census.cover();
    fires_gone_out += static_cast<int>(burning > 0 && census.burning == 0);
    burning = census.burning;
    widest_fire = std::max(widest_fire, burning);
  }
  EXPECT_GE(world.state().creature_ticks / world.tick(), 3000);
  EXPECT_GT(fires_gone_out, 5);
  EXPECT_GT(widest_fire, 10);
}

}  // namespace hollow::test
