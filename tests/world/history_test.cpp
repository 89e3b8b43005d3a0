#include <algorithm>
#include <set>

#include "hollow/io/scenario_file.hpp"
#include "hollow/world/integrity.hpp"
#include "support/property.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

constexpr int kTicks = 600;

std::string digest_after(int ticks, Compute compute) {
  World world(busy_valley(), compute);
  world.step(ticks);
  return world.digest();
}

TEST(History, WithMatesIsTheSameOnAnyThreadCount) {
  const Scenario scenario = small_valley("kinds.browser.reproduction = 'sexual'");
  World one(scenario, {.threads = 1});
  World three(scenario, {.threads = 3});
  one.step(kTicks);
  three.step(kTicks);
  EXPECT_EQ(one.digest(), three.digest());
  EXPECT_GT(one.state().next_id, World(scenario).state().next_id + 50);
}

TEST(History, IsTheSameWithBandsOfEveryHeight) {
  Scenario scenario = busy_valley();
  scenario.parameters.world.height = 260;
  std::set<int> heights;
  std::set<std::string> digests;
  for (const int threads : {1, 2, 4, 8}) {
    World world(scenario, {.threads = threads});
    world.step(100);
    EXPECT_EQ(world.observe().size(), world.state().creatures());
    world.step(100);
    heights.insert(world.state().bands.rows());
    digests.insert(world.digest());
  }
  EXPECT_THAT(heights, testing::ElementsAre(8, 16, 32, 64));
  EXPECT_EQ(digests.size(), 1);
}

TEST(History, DependsOnTheSeedAndNotOnTheLengthAskedFor) {
  Scenario other = busy_valley("run.years = 77");
  EXPECT_EQ(World(other).digest(), digest_after(0, {}));
  other.parameters.world.seed = 8;
  EXPECT_NE(World(other).digest(), digest_after(0, {}));
}

/// Flips one bit of a value, and puts it back once the digest has been taken.
template <class T>
void expect_in_digest(const State& state, const World& world, T& value, std::string_view name) {
  const T before = value;
  if constexpr (std::is_same_v<T, Genome>) {
    value = founder_genome({}, Anatomy(Kind{}).wiring, Dice(0, 0), 0);
  } else {
    std::as_writable_bytes(std::span(&value, 1)).front() ^= std::byte{1};
  }
  EXPECT_NE(digest_of(state, world.parameters(), Workers()), world.digest()) << name;
  value = before;
}

// It walks the state's own members, so that one which the digest's list leaves out is noticed.
TEST(History, DigestCoversEveryField) {
  const World world(busy_valley());
  State state = world.state();
  const auto value = [&](auto& one) { expect_in_digest(state, world, one, "a total"); };
  const auto column = [&](FieldName field, auto& values) {
    expect_in_digest(state, world, *(values.end() - 1), field.name);
  };
  // A member added to either struct stops this from compiling.
  auto& [tick, next_id, creature_ticks, ground, stand, scent, schema, grids, bands, herds,
         phylogeny, taxonomy, opening, accounts] = state;
  auto& [ledger, species, kinds, not_yet_in_the_tree, not_yet_in_the_taxonomy] = accounts;
  for (std::int64_t* count : {&tick, &next_id, &creature_ticks}) value(*count);
  Ground::each_field(column, ground);
  Stand::each_field(column, stand);
  column({"scent"}, scent);
  Herd::each_field(column, herds.front());
  Phylogeny::each_field(column, phylogeny);
  std::ranges::for_each(opening, value);
  std::ranges::for_each(std::span(ledger.lines).first(schema.flows.size()), value);
  for (VitalCounts* vitals : {&species.back(), &kinds.back()}) {
    auto& [births, deaths, latest] = *vitals;
    value(births);
    std::ranges::for_each(deaths, value);
    std::ranges::for_each(latest, value);
  }
  EXPECT_THAT(not_yet_in_the_tree, testing::IsEmpty());
  EXPECT_EQ(digest_of(state, world.parameters(), Workers()), world.digest());
}

TEST(Books, CloseAndTheStateStaysSoundUnderAnyParameters) {
  for_all(40, [](Draw& /*draw*/) {
    Scenario scenario;
    Parameters& parameters = scenario.parameters;
    for (const Section& section : sections_of(parameters)) {
      if (Draw::pick(0, 1) == 1) Draw::scramble(section.settings);
    }
    parameters.world = {.width = Draw::pick(5, 30),
                        .height = Draw::pick(5, 30),
                        .seed = Draw::pick(0, 1000),
                        .mutation = Draw::real(0, 4)};
    parameters.terrain = {};
    for (Species& row : parameters.plants.species) row.driest = std::min(row.driest, row.wettest);
    for (Kind& row : parameters.kinds) {
      row.density = std::min(row.density, 0.2);
      row.maturity = 10;
      row.neurons = Draw::pick(4, 20);
      row.reproduction = static_cast<Reproduction>(Draw::pick(0, 1));
    }
    World world(scenario);
    world.step(200);
    check_integrity(world.state(), SortedHerd(world.state(), Workers()), world.parameters());
    check_integrity(world.census());
    return true;
  });
}

std::string audit_of(const State& state, const World& world) {
  try {
    take_census(state, world.parameters(), world.workers()).audit();
  } catch (const AuditError& error) {
    return error.what();
  }
  return "closed";
}

TEST(Books, NoticeOneQuantumInAnyStock) {
  const World world(busy_valley());
  State state = world.state();
  const Cell cell = state.herds[0].cell(0, state.extent());
  const std::vector<std::pair<double*, const char*>> stocks = {
      {&state.ground.moisture[cell].quanta, "water"},
      {&state.ground.minerals[cell].quanta, "minerals"},
      {&state.ground.litter_minerals[cell].quanta, "minerals"},
      {&state.ground.litter[cell].quanta, "energy"},
      {&state.stand.mass[cell].quanta, "energy"},
      {&state.stand.seed_mass[cell].quanta, "energy"},
      {&state.herds[0].store[0].quanta, "energy"},
      {&state.herds[0].mass[0].quanta, "energy"}};
  for (const auto& [quanta, book] : stocks) {
    ++*quanta;
    EXPECT_THAT(audit_of(state, world),
                testing::StartsWith(std::string("the ") + book + " book does not close"));
    --*quanta;
  }
  state.ground.litter[cell].quanta -= 1;
  state.herds[0].store[0].quanta += 1;
  EXPECT_THAT(audit_of(state, world), testing::HasSubstr("negative stock"));
}

TEST(World, ChecksParametersThatWereSetFromCode) {
  Scenario scenario;
  scenario.parameters.kinds[0].sight = 500;
  EXPECT_THAT(refusal_of([&] { World{scenario}; }),
              testing::HasSubstr("kinds.browser.sight is 500"));
}

TEST(Long, TerrariumClosesItsBooksAfterTwoCenturies) {
  World world(load_scenario("terrarium", std::array{Override{"world.seed", "5"}}));
  world.step(world.parameters().ticks_in(200));
  for (const Balance& book : world.census().books)
    EXPECT_TRUE(book.residual() == 0) << name_of(book.book);
}

}  // namespace
}  // namespace hollow::test
