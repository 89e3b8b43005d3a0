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
    Kind kind{
        .senses = "", .actions = "", .neurons = Draw::pick(4, 64), .turn = Draw::pick(0, 180)};
    // Half are the usual brain, which has a path of its own.
    if (Draw::pick(0, 1) == 0) {
      kind.senses = Kind{}.senses;
      kind.actions = Kind{}.actions;
    } else {
      kind.declared["taste"] = 0;
      for (const DeclaredSense& sense : declared_senses()) {
        if (Draw::pick(0, 2) > 0 && (sense.needs.empty() || kind.senses.contains("fan")))
          kind.senses += std::format("{},", sense.name);
      }
      for (const DeclaredAction& action : declared_actions())
        kind.actions += std::format("{},", action.name);
    }
    const Schema schema({&kind, 1});
    const Wiring& wiring = schema.anatomies[0].wiring;
    const int reach = Draw::pick(1, 128);
    std::vector<std::int8_t> listed(wiring.listed());
    std::ranges::generate(listed, [&] { return draw.bulk_below(2 * reach) - reach; });
    const Genome genome = genome_from_list(wiring, listed);
    std::vector<Senses> rows(Draw::pick(1, 20));
    std::vector<Mind> start(rows.size(), {genome.get(), {}});
    std::ranges::generate(rows, [&] { return any_row(draw); });
    for (Mind& mind : start)
      std::ranges::generate(mind.memory, [&] { return draw.bulk_below(256) - 128; });
    std::vector<std::int16_t> declared(rows.size() * kMostDeclaredSenses);
    for (std::size_t place = 0; place < declared.size(); ++place) {
      if (static_cast<int>(place % kMostDeclaredSenses) < schema.sense_columns)
        declared[place] =
            static_cast<std::int16_t>(draw.bulk_below(2) * draw.bulk_below(kFull + 1));
    }
    const Rows<const std::int16_t> senses{declared.data(), kMostDeclaredSenses};

    std::vector<Mind> plain = start;
    std::vector<Action> expected;
    expected.reserve(rows.size());
    std::vector<std::int16_t> expected_choices;
    for (int row = 0; row < std::ssize(rows); ++row)
      expected.push_back(
          twins::think(kind, schema, rows[row], plain[row], senses[row], expected_choices));
    return std::ranges::all_of(Simd::available(), [&](Simd simd) {
      std::vector<Mind> minds = start;
      std::vector<Action> actions(rows.size());
      std::vector<std::int16_t> choices(expected_choices.size());
      Brain(kind, simd)
          .decide_all(rows, minds, actions, {senses, {choices.data(), std::ssize(schema.actions)}});
      return actions == expected && choices == expected_choices &&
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
  const Genome genome = founder_genome(kind, Anatomy(kind).wiring, Dice(1, 0), 1);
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
