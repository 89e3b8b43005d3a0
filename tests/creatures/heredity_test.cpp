#include <set>

#include "hollow/creatures/heredity/body.hpp"
#include "hollow/creatures/heredity/stock.hpp"
#include "hollow/plants/genes.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

int usual_place(int neuron, int link) {
  static const Wiring kWiring = Anatomy(Kind{}).wiring;
  return kWiring.place_of(neuron, kWiring.links[link]);
}

int weights_that_differ(const Genome& a, const Genome& b, int neurons = 8) {
  int count = 0;
  for (int place = 0; place < Anatomy({.neurons = neurons}).wiring.weights(); ++place)
    count += static_cast<int>(a[place] != b[place]);
  return count;
}

TEST(Mutation, ChangesWeightsAtItsRateAndLeavesTheParentAlone) {
  const Kind kind{.neurons = 10, .brain_step = 1};
  const Genome parent = founder_genome(kind, Anatomy(kind).wiring, Dice(1, 0), 1);
  int changed = 0;
  for (int birth = 0; birth < 400; ++birth) {
    Genome child = parent;
    const int distance = mutate(kind, Anatomy(kind).wiring, 0.05, Dice(1, birth), 1, child);
    changed += weights_that_differ(parent, child, 10);
    EXPECT_GE(distance, weights_that_differ(parent, child, 10));
    EXPECT_EQ(child[usual_place(12, birth % brain::kUsualLinks)], 0)
        << "a neuron that it does not have";
  }
  EXPECT_NEAR(changed / 400.0, 0.05 * 10 * brain::kUsualLinks, 1);
}

TEST(Mutation, AtZeroLeavesOnlyWhatTheFoundersHad) {
  Scenario scenario = small_valley();
  const auto variety = [&](double rate) {
    scenario.parameters.world.mutation = rate;
    World world(scenario);
    const Herd founders = gathered(world.state().herds);
    world.step(1200);
    const Census census = world.census();
    const Herd herd = gathered(world.state().herds);
    const auto novel = std::ranges::count_if(herd.genome, [&](const Genome& genome) {
      return !std::ranges::contains(founders.genome, genome);
    });
    EXPECT_GT(census.kinds[0].traits[0].mean(), 0.5);
    return std::array{static_cast<double>(novel), census.kinds[0].traits[1].deviation(),
                      census.kinds[0].traits[2].deviation(), census.kinds[0].traits[3].deviation(),
                      census.species[0].traits[0].deviation()};
  };
  EXPECT_THAT(variety(0), testing::Each(0));
  EXPECT_THAT(variety(1), testing::Each(testing::Gt(0)));
}

TEST(Body, VariesWithinAQuarterAndFourTimesItsRow) {
  const std::array<Kind, 1> kinds = {};
  Creature creature = Creature::of(kinds, 0);
  std::set<double> masses;
  for (int birth = 0; birth < 3000; ++birth) {
    Rolls rolls(Dice(1, birth), Stream::birth, 1);
    vary(kinds[0], 0.5, rolls, creature);
    masses.insert(creature.mass.units());
    ASSERT_TRUE(creature.sight >= 1 && creature.sight <= kLongestSight &&
                creature.top_speed <= 1 << kSpeedBits);
  }
  EXPECT_EQ(*masses.begin(), 10);
  EXPECT_EQ(*masses.rbegin(), 160);
}

TEST(Body, ASmallOneBitesAndDigestsLessAndFastLegsCostEvenAtRest) {
  Stage stage(field_of(3, 3), {"kinds.browser.gut=0.125", "kinds.browser.legs_cost=0.001"});
  stage.plant(1, 1, "grass", 20);
  stage.place(Stage::kBrowser, 1.5, 1.5, 0, [](Creature& small) {
    small.mass = Energy::of(20);
    small.top_speed *= 2;
  });
  World world = stage.start({.bite = 1});
  world.step();
  const Creature creature = creature_in(world, 1).value_or(Creature{});
  EXPECT_EQ(creature.eaten, Energy::of(1));
  EXPECT_NEAR(creature.store.units(), 60 + 0.5 - 0.001 * 20 * 16, 1e-6);
  EXPECT_LT(kill_chance({}, 1, 2), kill_chance({}, 1, 1));
}

TEST(Body, FollowsAChangeToItsRowWithTheBooksKept) {
  World world(
      busy_valley(R"(events = [{ type = "set", tick = 1, key = "kinds.browser.sight", value = 4 },
                                       { type = "set", tick = 1, key = "kinds.browser.mass", value = 50 }])"));
  world.step(2);
  const Census census = world.census();
  EXPECT_EQ(census.kinds[0].traits[1].mean(), 50);
  EXPECT_EQ(census.kinds[0].traits[2].mean(), 4);
  EXPECT_EQ(census.kinds[1].traits[2].mean(), 12);
  EXPECT_NO_THROW(census.audit());
}

World courting(double mate_x) {
  Stage stage(field_of(20, 3), {"kinds.browser.reproduction=sexual", "kinds.browser.neurons=40"});
  stage.place(Stage::kBrowser, 1.5, 1.5, 0, [](Creature& rich) { rich.store = Energy::of(110); });
  stage.place(Stage::kBrowser, mate_x, 1.5);
  stage.place(Stage::kHunter, 2.5, 1.5);
  World world = stage.start({.breed = 1});
  world.step();
  return world;
}

TEST(Sex, NeedsAMateOfItsKindInReachAndRecombinesWholeNeurons) {
  EXPECT_EQ(courting(8.5).state().creatures(), 3);
  const Herd herd = gathered(courting(6.5).state().herds);
  ASSERT_EQ(herd.size(), 4);
  std::array<int, 2> from{};
  for (int neuron = 0; neuron < 40; ++neuron) {
    for (const int parent : {0, 1}) {
      bool same = true;
      for (int link = 0; link < brain::kUsualLinks; ++link) {
        same = same && herd.genome[3][usual_place(neuron, link)] ==
                           herd.genome[parent][usual_place(neuron, link)];
      }
      from[parent] += static_cast<int>(same);
    }
  }
  EXPECT_EQ(from[0] + from[1], 40);
  EXPECT_THAT(from, testing::Each(testing::Gt(8)));
}

TEST(Sex, TakesEachTraitFromEitherParent) {
  std::set<std::pair<int, int>> children;
  for (int birth = 0; birth < 40; ++birth) {
    Rolls rolls(Dice(1, birth), Stream::birth, 1);
    const Creature child = blended({.hue = 1, .sight = 1}, {.hue = 2, .sight = 2}, rolls);
    children.emplace(child.hue, child.sight);
  }
  EXPECT_EQ(children.size(), 4);
}

TEST(PlantGenes, BuyEachGainWithALoss) {
  const PlantGenes all{0x404040};
  const Species grass;
  EXPECT_TRUE(all.seeding() > 1 && all.life() < 1);
  EXPECT_TRUE(all.flight() > 1 && PlantGenes{0x4000}.sprouting() < 1);
  EXPECT_TRUE(all.suits(grass, grass.wettest + 0.03) && PlantGenes{0x400000}.sprouting() < 1);
  EXPECT_FALSE(PlantGenes{}.suits(grass, grass.wettest + 0.03));
}

TEST(Stock, ReadsBackWhatItWroteAndNamesAMistake) {
  std::array<Kind, 1> kinds = {Kind{.name = "vole", .neurons = 11}};
  Creature creature = Creature::of(kinds, 0);
  creature.genome = founder_genome(kinds[0], Anatomy(kinds[0]).wiring, Dice(1, 0), 1);
  const std::string line = stock_text(creature, Anatomy(kinds[0]));
  kinds[0].genomes = "\r\n" + line + "  " + line;
  const std::vector<Creature> stock = stock_of(kinds[0], Schema(kinds), 0);
  ASSERT_EQ(stock.size(), 2);
  EXPECT_EQ(stock_text(stock[1], Anatomy(kinds[0])), line);
  EXPECT_EQ(weights_that_differ(stock[1].genome, creature.genome, 11), 0);
  kinds[0].neurons = 8;
  EXPECT_THAT(refusal_of([&] { stock_of(kinds[0], Schema(kinds), 0); }),
              testing::HasSubstr("11 neurons, but kinds.vole.neurons is 8"));
  kinds[0].genomes = "0,1";
  EXPECT_THAT(refusal_of([&] { stock_of(kinds[0], Schema(kinds), 0); }),
              testing::HasSubstr("genome 1: its mass"));
}

}  // namespace
}  // namespace hollow::test
