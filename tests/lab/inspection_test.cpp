#include "hollow/lab/replay/inspection.hpp"

#include "hollow/world/world.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

TEST(Observation, LeavesTheHistoryAlone) {
  World watched(busy_valley());
  World unwatched(busy_valley());
  for (int tick = 0; tick < 200; ++tick) {
    inspect_creature(watched, watched.observe().id(0));
    if (tick == 90) {
      const Event fire{.type = EventType::fire, .x = 10, .y = 10, .width = 20, .height = 20};
      watched.intervene({&fire, 1});
      unwatched.intervene({&fire, 1});
    }
    watched.step();
    unwatched.step();
  }
  EXPECT_EQ(watched.digest(), unwatched.digest());
}

TEST(EnergyBreakdown, AddsUpToEachStoreAndToTheBooks) {
  World world(busy_valley());
  EnergyBreakdown seen{};
  for (int tick = 0; tick < 150; ++tick) {
    const Ledger before = world.state().accounts.ledger;
    const std::int64_t first_newborn = world.state().next_id;
    world.step();
    const Herd herd = gathered(world.state().herds);
    Total moving = 0;
    for (int index = 0; index < herd.size() && herd.id[index] < first_newborn; ++index) {
      const EnergyBreakdown breakdown = world.breakdown(herd.at(index)).value_or(EnergyBreakdown{});
      Energy sum;
      for (std::size_t item = 0; item < breakdown.size(); ++item) {
        sum += breakdown[item];
        seen[item] += breakdown[item];
      }
      ASSERT_EQ(sum, herd.store[index]) << tick;
      moving -= breakdown[static_cast<int>(Item::moving)].total();
    }
    // The dead paid too.
    ASSERT_TRUE(moving <= world.state().accounts.ledger[flow::kMoving] - before[flow::kMoving]);
  }
  for (std::size_t item = 0; item < seen.size(); ++item) {
    // No usual action is a declared one.
    if (kItemNames[item] == "acting") continue;
    const bool income = item == 0 || kItemNames[item] == "prey" || kItemNames[item] == "food";
    EXPECT_GT(seen[item].quanta * (income ? 1 : -1), 0) << kItemNames[item];
  }
}

TEST(Inspection, ForetellsEachPlantsNextTick) {
  World world(small_valley("kinds.browser.founders = 0"));
  world.step(70);
  std::vector<hollow::Json> cells;
  world.state().extent().region().each(
      [&](int x, int y) { cells.push_back(inspect_cell(world, x, y)); });
  std::erase_if(cells, [](const hollow::Json& cell) { return !cell.contains("plant"); });
  world.step();
  ASSERT_GT(cells.size(), 100);
  for (const hollow::Json& cell : cells) {
    const hollow::Json& plant = cell["plant"];
    ASSERT_EQ(world.state().stand.mass(cell["x"], cell["y"]).units(),
              plant["mass"].get<double>() + plant["grown"].get<double>());
    ASSERT_EQ(plant["grown"] > 1e-6, plant["mass"].get<double>() + 1e-3 < plant["ceiling"]) << cell;
  }
}

}  // namespace
}  // namespace hollow::test
