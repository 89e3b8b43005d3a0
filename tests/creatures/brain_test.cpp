#include "hollow/creatures/brain/brain.hpp"

#include "support/property.hpp"
#include "support/valleys.hpp"
#include "twins/twins.hpp"

namespace hollow::test {
namespace {

Senses any_row(Draw& draw) {
  const auto full = [&] { return static_cast<std::int16_t>(draw.bulk_below(kFull + 1)); };
  Senses row{.store = full(), .speed = full(), .age = full(), .rest = full(), .last_bite = full()};
  for (Ray& ray : row.rays)
    ray = {static_cast<std::int16_t>(1 + draw.bulk_below(1 + draw.bulk_below(256))),
           static_cast<Met>(draw.bulk_below(5))};
  for (Smell* smell : {&row.moisture, &row.plants, &row.scent}) std::ranges::generate(*smell, full);
  return row;
}

TEST(Brain, KernelMatchesItsTwinOnEveryInstructionSet) {
  for_all(100, [](Draw& draw) {
    const Kind kind{.neurons = Draw::pick(4, 64), .turn = Draw::pick(0, 180)};
    const int reach = Draw::pick(1, 128);
    std::vector<std::int8_t> weights(brain::weights_of(kind.neurons));
    for (int link = 0; link < kind.neurons * brain::kNeuronWeights; ++link) {
      weights[brain::place_of(link % kind.neurons, link / kind.neurons)] =
          static_cast<std::int8_t>(draw.bulk_below(2 * reach) - reach);
    }
    std::vector<Senses> rows(Draw::pick(1, 20));
    std::vector<Mind> start(rows.size(), {weights.data(), {}});
    std::ranges::generate(rows, [&] { return any_row(draw); });
    for (Mind& mind : start)
      std::ranges::generate(mind.memory, [&] { return draw.bulk_below(256) - 128; });

    std::vector<Mind> plain = start;
    std::vector<Action> expected(rows.size());
    std::ranges::transform(rows, plain, expected.begin(), [&](const Senses& row, Mind& mind) {
      return twins::think(kind, row, mind);
    });
    return std::ranges::all_of(Simd::available(), [&](Simd simd) {
      std::vector<Mind> minds = start;
      std::vector<Action> actions(rows.size());
      Brain(kind, simd).decide(rows, minds, actions);
      return actions == expected &&
             std::ranges::equal(minds, plain, {}, &Mind::memory, &Mind::memory);
    });
  });
}

Action action_of(const Kind& kind, const Senses& row, Mind& mind) {
  Action action{};
  Brain(kind, {}).decide({&row, 1}, {&mind, 1}, {&action, 1});
  return action;
}

TEST(Brain, TurnsTheOtherWayInAMirrorAndRemembers) {
  const Kind kind{.instinct = 1};
  const Genome genome = founder_genome(kind, Dice(1, 0), 1);
  Senses right{};
  right.rays[7] = {4, Met::plant};
  Senses left{};
  left.rays[1] = {4, Met::plant};
  Mind first{genome.get(), {}};
  Mind second = first;
  Action turned = action_of(kind, right, first);
  EXPECT_GT(turned.turn, 5);
  EXPECT_NE(first.memory, Memory{});
  turned.turn = static_cast<std::int16_t>(-turned.turn);
  EXPECT_EQ(action_of(kind, left, second), turned);
}

TEST(Brain, CostsItsOwnerByItsSize) {
  const auto thinking = [](const std::string& change) {
    Stage stage(field_of(3, 3), {"kinds.browser.controller=brain", change});
    stage.place(Stage::kBrowser, 1.5, 1.5);
    World world = stage.start();
    world.step(10);
    return units_of(world.state().accounts.ledger[flow::kThinking]);
  };
  EXPECT_NEAR(thinking("kinds.browser.neurons=8"), 0.08, 1e-6);
  EXPECT_NEAR(thinking("kinds.browser.neurons=20"), 0.2, 1e-6);
  EXPECT_EQ(thinking("kinds.browser.controller=rule"), 0);
}

}  // namespace
}  // namespace hollow::test
