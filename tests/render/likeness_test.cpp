#include "hollow/render/likeness.hpp"

#include <ranges>
#include <set>

#include "hollow/plants/genes.hpp"
#include "hollow/render/dye.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

TEST(Likeness, ShowsEachTraitAndMakesAMeatEaterRedWithALongerReach) {
  const Kind kind = Kind::wild_kinds().front();
  const Features usual{kind.mass, 1.0 * kind.sight, kind.top_speed, 0, 0.3, 0};
  const auto with = [&](auto Features::* trait, double value) {
    Features features = usual;
    features.*trait = value;
    return likeness_of(kind, features);
  };
  const Likeness grazer = likeness_of(kind, usual);
  const Likeness hunter = with(&Features::carnivory, 1);
  EXPECT_EQ((std::set{grazer.figure, hunter.figure, with(&Features::taste, 0.8).figure,
                      with(&Features::sight, 2 * usual.sight).figure,
                      with(&Features::top_speed, 2 * usual.top_speed).figure}
                 .size()),
            5);
  EXPECT_GT(with(&Features::mass, 2 * usual.mass).length, grazer.length);
  EXPECT_NE(Pixel::of(with(&Features::taste, 0.8).coat), Pixel::of(grazer.coat));
  EXPECT_GT(hunter.coat.red, 2 * hunter.coat.green);
  const auto snout = [](const Likeness& likeness) {
    return std::ranges::max(
        figure_of(likeness.figure) |
        std::views::transform([](const Limb& limb) { return limb.stroke.to.x; }));
  };
  EXPECT_GT(snout(hunter), 1.2 * snout(grazer));
}

TEST(Likeness, APlantShowsItsFlavourCloseUpAndFromAfar) {
  const auto drawn = [](int flavour, double zoom, const std::string& change) {
    Stage stage(field_of(5, 5), {change});
    stage.plant(2, 3, "tree", 500);
    stage.state().stand.genes(2, 3) = PlantGenes{}.flavoured(flavour).packed;
    const World world = stage.start();
    return render({world.state(), world.parameters()}, {world.state().extent().region(), zoom},
                  Workers(1))
        .digest();
  };
  for (const double zoom : {1, 16}) {
    EXPECT_NE(drawn(0, zoom, "species.tree.flavour=0"), drawn(128, zoom, "species.tree.flavour=0"));
    EXPECT_EQ(drawn(0, zoom, "world.seed=1"), drawn(128, zoom, "world.seed=1"));
  }
}

TEST(Dye, PaintsAlikeOnAnyThreadCountAndRefusesWhatAValleyLacks) {
  World world(busy_valley());
  world.step(200);
  const auto drawn = [&](std::string_view name, int threads) {
    const Dye dye(world.state(), world.parameters(), name);
    return render({.state = world.state(), .parameters = world.parameters(), .dye = &dye},
                  {world.state().extent().region(), 8}, Workers(threads))
        .digest();
  };
  EXPECT_EQ(drawn("mass", 1), drawn("mass", 3));
  EXPECT_NE(drawn("mass", 1), drawn("hue", 1));
  EXPECT_THAT(refusal_of([&] { drawn("species", 1); }),
              testing::HasSubstr("use one of coat, mass"));
}

}  // namespace
}  // namespace hollow::test
