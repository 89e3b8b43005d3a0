#include <algorithm>
#include <random>
#include <set>

#include "hollow/io/scenario_file.hpp"
#include "hollow/world/soundness.hpp"
#include "support/property.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

constexpr int kTicks = 600;

/// Changing this changes users' histories: raise kModelVersion with it.
constexpr std::string_view kGolden = "84779cea3487cf4acd1386a8bb48eebe";

std::string digest_after(int ticks, Compute compute) {
  World world(busy_valley(), compute);
  world.step(ticks);
  return world.digest();
}

TEST(Golden, DigestIsPinnedOnAHistoryThatUsesEveryRule) {
  World world(busy_valley());
  world.step(kTicks);
  EXPECT_EQ(world.digest(), kGolden);
  const Accounts& accounts = world.state().accounts;
  for (const Cause cause : {Cause::hunger, Cause::fire, Cause::hunter})
    EXPECT_GT(accounts.kinds[0].deaths[static_cast<int>(cause)], 0);
  EXPECT_GT(accounts.species[0].deaths[static_cast<int>(Cause::age)], 0);
  EXPECT_GT(accounts.species[0].births, World(busy_valley()).state().accounts.species[0].births);
}

TEST(Golden, DigestIsTheSameOnAnyThreadCount) {
  for (const int threads : {1, 2, 3, 8})
    EXPECT_EQ(digest_after(kTicks, {.threads = threads}), kGolden) << threads;
}

TEST(Golden, DigestIsTheSameWhenTheBandsChangeOnTheWay) {
  World world(busy_valley());
  std::set<int> heights;
  for (const int threads : {1, 8, 2, 1, 3}) {
    world = World(world.scenario(), world.state(), {.threads = threads});
    heights.insert(world.state().bands.rows());
    world.step(kTicks / 5);
  }
  EXPECT_EQ(world.digest(), kGolden);
  EXPECT_GT(heights.size(), 1);
}

TEST(Golden, DigestIsTheSameOnEveryInstructionSet) {
  for (const Simd& simd : Simd::available())
    EXPECT_EQ(digest_after(kTicks, {.simd = simd}), kGolden) << simd.name();
}

TEST(Golden, DigestIsTheSameWithTheCreaturesStorageShuffled) {
  World world(busy_valley());
  std::mt19937 bits(world.state().creatures());
  while (world.tick() < kTicks) {
    State state = world.state();
    for (Herd& herd : state.herds) {
      std::vector<Creature> creatures;
      while (herd.size() > 0) creatures.push_back(herd.remove(0));
      std::ranges::shuffle(creatures, bits);
      for (const Creature& creature : creatures) herd.add(creature);
    }
    world = World(world.scenario(), std::move(state));
    world.step(25);
  }
  EXPECT_EQ(world.digest(), kGolden);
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

TEST(History, DigestCoversEveryField) {
  const World world(busy_valley());
  State state = world.state();
  Muster unused;
  for (const auto& field : fields_of(state, unused, world.parameters())) {
    if (field.bytes.empty()) continue;
    field.bytes.back() ^= std::byte{1};
    EXPECT_NE(digest_of(state, world.parameters(), Workers()), world.digest()) << field.name;
    field.bytes.back() ^= std::byte{1};
  }
  state.herds[0].genome.at(0) = founder_genome({}, Dice(0, 0), 0);
  EXPECT_NE(digest_of(state, world.parameters(), Workers()), world.digest());
  state = world.state();
  state.herds[0].x.at(0) ^= 1;
  EXPECT_NE(digest_of(state, world.parameters(), Workers()), world.digest());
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
    check_soundness(world.state(), Muster(world.state(), world.parameters(), Workers()),
                    world.parameters());
    check_soundness(world.census());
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
