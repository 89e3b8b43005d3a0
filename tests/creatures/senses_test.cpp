#include <bit>

#include "support/valleys.hpp"
#include "twins/twins.hpp"

namespace hollow::test {
namespace {

TEST(Senses, OfSmellAndOfTheBodyMatchTheirTwin) {
  for (const Simd simd : Simd::available()) {
    World world(busy_valley("[kinds.sniffer]\nsmell = 30\nfounders = 50"), {.simd = simd});
    world.step(70);
    const Observation& observation = world.observe();
    ASSERT_GT(observation.size(), 50);
    for (int place = 0; place < observation.size(); ++place) {
      Senses expected =
          twins::smell_and_feel(world.state(), world.parameters(), observation.creature(place));
      expected.rays = observation.senses(place).rays;
      using Row = std::array<std::int16_t, kSenseColumns>;
      ASSERT_EQ(std::bit_cast<Row>(observation.senses(place)), std::bit_cast<Row>(expected))
          << simd.name();
    }
  }
}

}  // namespace
}  // namespace hollow::test
