#include "hollow/render/scene.hpp"

#include <set>

#include "hollow/render/lettering.hpp"
#include "hollow/render/plant_sheets.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

Canvas picture_of(const World& world, double zoom, Layer layer = Layer::valley, int threads = 1) {
  return render({world.state(), world.parameters(), layer}, {world.state().extent().region(), zoom},
                Workers(threads));
}

TEST(Golden, PicturesArePinnedOnAnyThreadCount) {
  World world(busy_valley(
      "events = [{ type = 'fire', tick = 200, x = 20, y = 8, width = 4, height = 3 }]"));
  world.step(210);
  for (const int threads : {1, 3}) {
    EXPECT_EQ(picture_of(world, 16, Layer::valley, threads).digest(),
              "4feb6b1c72eca365fbf9aa09669e7482");
    EXPECT_EQ(picture_of(world, 1, Layer::valley, threads).digest(),
              "118bd3bf162442b086807e292622f13f");
    EXPECT_EQ(picture_of(world, 8, Layer::mass, threads).digest(),
              "ce3af99bdedc1cf87e169054f5427a72");
  }
}

/// The smallest region that holds all that is not black.
Region inked(const Canvas& canvas) {
  Region box{canvas.width(), canvas.height(), 0, 0};
  canvas.region().each([&](int x, int y) {
    if (canvas.at(x, y) == Pixel{}) return;
    box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1),
           std::max(box.bottom, y + 1)};
  });
  return box;
}

TEST(Lettering, StandsOnItsBaselineAtItsSizeAndKeepsWithinTheClip) {
  const auto written = [](Align align, Region clip = {0, 0, 200, 50}) {
    Canvas canvas(200, 50);
    letter({canvas, clip}, "1 41", {100, 40}, 20, Colour::of(0xffffff), align);
    return inked(canvas);
  };
  const Region left = written(Align::left);
  EXPECT_EQ(left.bottom, 40);
  EXPECT_NEAR(left.top, 20, 1);
  EXPECT_NEAR(left.left, 103, 3);
  EXPECT_NEAR(written(Align::right).right, 96, 4);
  EXPECT_NEAR(written(Align::centre).left, (left.left + written(Align::right).left) / 2.0, 1);
  const Region clipped = written(Align::left, {0, 30, 130, 50});
  EXPECT_EQ(clipped.top, 30);
  EXPECT_EQ(clipped.right, 130);
}

TEST(Golden, LetteringIsPinned) {
  std::string text;
  for (char character = ' '; character <= '~'; ++character) text += character;
  Canvas canvas(1000, 24);
  letter({canvas}, text, {2.25F, 17}, 12, Colour::of(0xffffff));
  EXPECT_EQ(canvas.digest(), "fde9a5bbed1e79f12b7a90ab6e23b2b5");
}

TEST(Scene, FarOutACellIsOneColour) {
  const Canvas picture = picture_of(World(busy_valley()), 2);
  picture.region().each(
      [&](int x, int y) { ASSERT_EQ(picture.at(x, y), picture.at(x & ~1, y & ~1)); });
}

TEST(Scene, APlantIsDrawnAtTheGenerationThatItsMassBuys) {
  const auto drawn = [](const std::string& species, double grams,
                        const std::string& change = "world.seed=1") {
    Stage stage(field_of(5, 5), {change});
    stage.plant(2, 3, species, grams);
    return picture_of(stage.start(), 16).digest();
  };
  EXPECT_EQ(drawn("scrub", 6), drawn("scrub", 24));
  EXPECT_NE(drawn("scrub", 24), drawn("scrub", 26));
  EXPECT_NE(drawn("scrub", 26), drawn("scrub", 26, "species.scrub.grammar=F[+F]F[-F]F"));
  EXPECT_EQ(
      (std::set{drawn("grass", 500), drawn("moss", 500), drawn("scrub", 500), drawn("tree", 500)}
           .size()),
      4);
}

TEST(Scene, ShowsHeadingSeasonAndBurns) {
  const auto drawn = [](int heading, int tick, std::uint8_t scorch) {
    Stage stage(field_of(3, 3));
    stage.place(Stage::kBrowser, 1.5, 1.5, heading);
    stage.state().tick = tick;
    stage.state().ground.scorch(0, 0) = scorch;
    return picture_of(stage.start(), 16).digest();
  };
  EXPECT_EQ((std::set{drawn(0, 0, 0), drawn(180, 0, 0), drawn(0, 2000, 0), drawn(0, 2700, 0),
                      drawn(0, 0, 200), drawn(0, 0, kAlight)}
                 .size()),
            6);
}

TEST(Layer, DarkensSteadilyEvenToEyesThatLackOneSortOfCone) {
  // Rough lightness to full colour vision, and with the red or the green channel unseen.
  for (const Colour weights :
       {Colour{0.21F, 0.72F, 0.07F}, Colour{0, 0.9F, 0.1F}, Colour{0.85F, 0, 0.15F}}) {
    for (const Layer layer : {Layer::moisture, Layer::minerals, Layer::mass, Layer::scent}) {
      float last = 256;
      for (int step = 0; step <= 40; ++step) {
        const Colour seen = colour_along(ramp_of(layer), static_cast<float>(step) / 40) * weights;
        EXPECT_LT(seen.red + seen.green + seen.blue, last);
        last = seen.red + seen.green + seen.blue;
      }
    }
  }
}

TEST(Layer, CarriesItsLegendBeneath) {
  const Canvas picture = picture_of(World(busy_valley()), 8, Layer::moisture);
  EXPECT_EQ(picture.height(), 45 * 8 + 63);
  EXPECT_EQ(picture.at(18, 45 * 8 + 30), Pixel::of(colour_along(ramp_of(Layer::moisture), 0)));
}

TEST(Frame, DrawsUpwardFromItsRootInThreeGreens) {
  const Canvas frame = form_frame({}, 3);
  std::set<int> greens;
  frame.region().each([&](int x, int y) { greens.insert(frame.at(x, y).green); });
  EXPECT_EQ(greens.size(), 4);
  EXPECT_NE(frame.at(64, 126), frame.at(0, 0));
  EXPECT_NE(frame.at(64, 45), frame.at(0, 0));
  EXPECT_EQ(frame.at(64, 127), frame.at(0, 0));
  EXPECT_EQ(frame.at(64, 44), frame.at(0, 0));
}

TEST(Frame, HoldsAFormThatSprawlsOrDroops) {
  for (const char* grammar : {"F+F", "++++F", "[--FF][++FF]F", "F-F-F+F"}) {
    for (int generation = 0; generation <= 6; ++generation)
      EXPECT_EQ(form_frame({grammar}, generation).width(), 128);
  }
}

}  // namespace
}  // namespace hollow::test
