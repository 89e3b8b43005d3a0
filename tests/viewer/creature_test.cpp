// What the viewer can say of one creature, and do with it.

#include "hollow/lab/replay/inquest.hpp"
#include "hollow/lab/replay/inspection.hpp"
#include "hollow/lab/replay/interview.hpp"
#include "hollow/lab/replay/specimen.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

TEST(Interview, SharesOutTheWholeTurnOfABrainThatHasNoMemoriesYet) {
  World world(small_valley());
  int turning = 0;
  for (int place = 0; place < world.observe().size(); ++place) {
    const Interview interview(world, place);
    const int turn = interview.turn_of(world.observe().action(place));
    const int by_rays = std::ranges::fold_left(interview.pulls("fan"), 0, std::plus{});
    EXPECT_EQ(std::ranges::fold_left(interview.pulls("smell"), by_rays, std::plus{}), turn);
    turning += static_cast<int>(turn != 0);
  }
  EXPECT_GT(turning, 20);
}

TEST(Inquest, FindsEachDeathAmongManyKeyframes) {
  World world(small_valley("run.log = 'lives'"));
  Keyframes keyframes(world, Keyframes::kUsualBytes, 1);
  std::vector<LifeEvent> deaths;
  while (world.tick() < 1500) {
    world.step(50);
    keyframes.offer(world);
    const auto death = std::ranges::find_if(
        world.journal(), [](const LifeEvent& event) { return event.death.has_value(); });
    if (death != world.journal().end() && world.tick() % 250 == 0) deaths.push_back(*death);
    world.clear_journal();
  }
  ASSERT_GT(keyframes.before(700), 0);
  ASSERT_GT(deaths.size(), 2);
  for (const LifeEvent& death : deaths) {
    Inquest inquest(death.id, 0, world.tick());
    while (!inquest.proceed(keyframes, world)) {
    }
    EXPECT_EQ(death_json(inquest.death().value_or(LifeEvent{})), death_json(death));
  }
}

TEST(Specimen, IsReleasedWithItsEditsAndItsBrain) {
  World world(small_valley());
  const std::string saved = specimen_of(world, 1);
  const std::string edited = specimen_json(world, "browser", saved, {{"mass", 55}})["genome"];
  EXPECT_EQ(edited + '\n', "55000" + saved.substr(saved.find(',')));
  const std::int64_t id = world.state().next_id;
  world.intervene(std::array{Event{.type = EventType::add, .kind = "browser", .genome = edited}});
  EXPECT_EQ(specimen_of(world, id), edited + '\n');
  world.census().audit();
}

TEST(Specimen, IsRefusedWithTheReason) {
  World world(small_valley());
  const std::string saved = specimen_of(world, 1);
  const auto editing = [&](const char* trait, double value) {
    return refusal_of([&] { specimen_json(world, "browser", saved, {{trait, value}}); });
  };
  EXPECT_EQ(editing("mass", 1e4), "mass must be from 10 to 160");
  EXPECT_EQ(editing("taste", 0.5), R"(a browser has no trait "taste")");
  const auto adding = [&](Event event) {
    event.type = EventType::add;
    return refusal_of([&] { world.intervene(std::array{event}); });
  };
  EXPECT_THAT(adding({.kind = "browser", .genome = "1,2"}),
              testing::HasSubstr("the genome: its top speed"));
  EXPECT_THAT(adding({.species = "grass", .genome = saved}), testing::HasSubstr("needs a kind"));
}

}  // namespace
}  // namespace hollow::test
