#include "hollow/creatures/senses/sight.hpp"

#include "support/property.hpp"
#include "support/valleys.hpp"
#include "twins/twins.hpp"

namespace hollow::test {
namespace {

bool fans_match(const Grid<Terrain>& terrain, const Grid<SpeciesMark>& plants,
                std::span<const Eye> standing, std::span<const Eye> eyes) {
  const Bands bands(terrain.extent(), kMostThreads);
  std::vector<Herd> herds(bands.size());
  for (const Eye& eye : standing) herds[bands.of_row(cell_of(eye.y))].add({.x = eye.x, .y = eye.y});
  const Grid<std::uint8_t> answers = twins::answers_of(terrain, plants, standing);
  std::vector<Fan> expected(eyes.size());
  std::ranges::transform(eyes, expected.begin(),
                         [&](const Eye& eye) { return twins::cast_fan(answers, eye); });

  return std::ranges::all_of(Simd::available(), [&](Simd simd) {
    View view(bands);
    view.take(simd, terrain, plants, herds);
    std::vector<Senses> rows(eyes.size());
    cast_fans(simd, view, herd_of(eyes), rows);
    return std::ranges::equal(rows, expected, {}, &Senses::rays);
  });
}

TEST(Sight, KernelMatchesItsTwinOnEveryInstructionSet) {
  for_all(150, [](Draw& draw) {
    const Extent extent{Draw::pick(1, 150), Draw::pick(1, 150)};
    const double cover = Draw::real(0, 0.7);
    Grid<Terrain> terrain(extent);
    Grid<SpeciesMark> plants(extent);
    for (Cell cell = 0; cell < extent.cells(); ++cell) {
      terrain[cell] =
          draw.bulk(0, 4) < cover ? static_cast<Terrain>(draw.bulk_below(2)) : Terrain::soil;
      if (terrain[cell] == Terrain::soil && draw.bulk(0, 1) < cover)
        plants[cell] = 1 + draw.bulk_below(255);
    }
    // Lookers crowd the edges of the grid and of their cells.
    const auto position = [&](int cells) {
      const int cell = std::clamp(draw.bulk_below(cells + 20) - 10, 0, cells - 1);
      return 256 * cell + std::array{0, 128, 255, draw.bulk_below(256),
                                     draw.bulk_below(256)}[draw.bulk_below(5)];
    };
    std::vector<Eye> eyes(Draw::pick(1, 200));
    for (Eye& eye : eyes) {
      eye = {position(extent.width), position(extent.height), heading_of(draw.bulk_below(360)),
             static_cast<std::int16_t>(1 + draw.bulk_below(64))};
    }
    return fans_match(terrain, plants, eyes, eyes);
  });
}

TEST(Sight, MatchesItsTwinAtEveryHeadingAndSightOverNearlyOpenGround) {
  const Extent extent{131, 131};
  Grid<Terrain> terrain(extent);
  Grid<SpeciesMark> plants(extent);
  std::ranges::fill(terrain, Terrain::soil);
  for (Cell cell = 0; cell < extent.cells(); cell += 97) plants[cell] = 1;
  std::vector<Eye> eyes;
  for (Heading heading = 0; heading < kHeadings; ++heading) {
    for (std::int16_t sight = 1; sight <= kLongestSight; ++sight) {
      eyes.push_back({256 * 65 + (heading * 37 + sight) % 256,
                      256 * 65 + (sight * 4 + heading) % 256, heading, sight});
    }
  }
  EXPECT_TRUE(fans_match(terrain, plants, std::span(eyes).first(1), eyes));
}

std::vector<Senses> rows_of(Stage& stage, int ticks = 1) {
  World world = stage.start();
  const auto puppet = std::make_shared<Puppet>(Action{});
  world.control("browser", puppet);
  world.step(ticks);
  return puppet->seen();
}

TEST(Senses, SmellsAheadRightBehindAndLeft) {
  Stage stage(field_of(8, 8));
  stage.plant(1, 5, "scrub", 15);
  stage.state().ground.moisture(3, 3) = Water::of(1000);
  stage.place(Stage::kBrowser, 1.5, 3.5, 90);
  stage.place(Stage::kHunter, 1.5, 1.5);
  const Senses row = rows_of(stage, 4).at(0);
  EXPECT_THAT(row.plants, testing::ElementsAre(64, 0, 0, 0));
  EXPECT_THAT(row.scent, testing::ElementsAre(0, 0, 3, 0));
  EXPECT_EQ(row.moisture[1], 0) << "off the grid";
  EXPECT_EQ(row.moisture[3], kFull);
  EXPECT_EQ(row.rays[4], (Ray{6, Met::plant}));
  EXPECT_EQ(row.store, 127);
}

TEST(Senses, TheBlindFaultReachesTheValley) {
  Stage stage(field_of(8, 8), {"world.fault=blind"});
  stage.plant(3, 3, "grass", 2);
  stage.place(Stage::kBrowser, 3.5, 3.5);
  EXPECT_THAT(rows_of(stage).at(0).rays, testing::Each(Ray{1, Met::plant}));
}

}  // namespace
}  // namespace hollow::test
