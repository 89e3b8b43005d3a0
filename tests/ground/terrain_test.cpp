#include "hollow/ground/terrain.hpp"

#include "hollow/ground/drainage.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

double mean_where(const Ground& ground, Terrain terrain) {
  double sum = 0;
  for (Cell cell = 0; cell < ground.extent().cells(); ++cell)
    sum += ground.terrain[cell] == terrain ? ground.elevation[cell] : 0;
  return sum / static_cast<double>(std::ranges::count(ground.terrain, terrain));
}

TEST(Terrain, HasARimAboveItsSoilAndPondsBelow) {
  const Extent extent{121, 90};
  for (int seed = 1; seed <= 4; ++seed) {
    const Ground ground =
        ground_from_relief({}, seeded_relief(extent, 72, Dice(seed, 0), Workers()), Workers());
    extent.region().each([&](int x, int y) {
      const bool edge = x == 0 || y == 0 || x == extent.width - 1 || y == extent.height - 1;
      ASSERT_TRUE(!edge || ground.terrain(x, y) == Terrain::rock);
    });
    EXPECT_GT(mean_where(ground, Terrain::rock), mean_where(ground, Terrain::soil));
    EXPECT_GT(mean_where(ground, Terrain::soil), mean_where(ground, Terrain::water));
    const auto cells = [&](Terrain terrain) {
      return static_cast<double>(std::ranges::count(ground.terrain, terrain));
    };
    EXPECT_NEAR(cells(Terrain::water) / (cells(Terrain::water) + cells(Terrain::soil)), 0.05,
                0.002);
  }
}

/// A V-shaped gully down the middle, falling to the south, with no hollow anywhere.
Relief gully() {
  const Extent extent{41, 60};
  Relief relief{
      surface_of(extent, Workers(), [](int x, int y) { return 3 * std::abs(x - 20) - y; }),
      Mask(extent)};
  std::ranges::fill(relief.open, 1);
  return relief;
}

TEST(Drainage, GathersAlongAGully) {
  const Surface catchment = catchment_of(gully().elevation, gully().open);
  EXPECT_GT(catchment(20, 58), catchment(20, 20));
  EXPECT_GT(catchment(20, 40), 20 * catchment(10, 40));
}

TEST(Terrain, ASlopeWithNoHollowIsWetAlongItsDrainage) {
  const Ground ground =
      ground_from_relief({}, fitted_relief(gully(), gully().open.extent(), Workers()), Workers());
  EXPECT_EQ(ground.terrain(20, 55), Terrain::water);
  EXPECT_GT(ground.water_table(20, 15), ground.water_table(8, 15) + 50);
}

TEST(Terrain, IsTheSameInAnyUnitOfHeight) {
  Relief lifted = gully();
  for (float& height : lifted.elevation) height = 4 * height + 2048;
  const Extent extent{30, 44};
  EXPECT_EQ(fitted_relief(lifted, lifted.open.extent(), Workers()).elevation,
            fitted_relief(gully(), lifted.open.extent(), Workers()).elevation);
  EXPECT_EQ(fitted_relief(lifted, extent, Workers()).elevation.extent(), extent);
}

TEST(Terrain, AnySmallSizeCanBeFoundedAndRun) {
  for (const char* size : {"width = 3, height = 3", "width = 3, height = 200",
                           "width = 200, height = 3", "width = 9, height = 9"}) {
    World world(scenario_of(std::string("world = {") + size + "}"));
    world.step(130);
    EXPECT_NO_THROW(world.census().audit()) << size;
  }
}

}  // namespace
}  // namespace hollow::test
