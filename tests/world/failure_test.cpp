// A call that fails leaves a world that can step on and be saved.

#include <atomic>

#include "hollow/creatures/brain/brain.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/lab/audited.hpp"
#include "support/program.hpp"
#include "support/property.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

/// The kind's own brain, until it has been asked so many times.
class Failing : public Controller {
 public:
  Failing(const Kind& kind, int calls) : brain_(kind, Simd()), calls_(calls) {}
  void decide(std::span<const Senses> rows, std::span<Mind> minds,
              std::span<Action> actions) const override {
    if (--calls_ == 0) throw std::runtime_error("the controller failed");
    brain_.decide(rows, minds, actions);
  }

 private:
  Brain brain_;
  mutable std::atomic<int> calls_;
};

TEST(Failure, OfAControllerLeavesItsTickUnbegun) {
  World unbroken(busy_valley());
  unbroken.step(60);
  for_all(12, [&](Draw& /*draw*/) {
    World world(busy_valley(), {.threads = Draw::pick(1, 3)});
    world.control("browser",
                  std::make_shared<Failing>(world.parameters().kinds[0], Draw::pick(1, 60)));
    EXPECT_THROW(world.step(60), std::runtime_error);
    EXPECT_EQ(world_from(snapshot_of(world)).digest(), world.digest());
    world.step(60 - world.tick());
    return world.digest() == unbroken.digest();
  });
}

TEST(Failure, OfAnEventLeavesTheOthersToHappen) {
  World world(
      busy_valley(R"(events = [{ type = "add", tick = 5, kind = "browser", count = 20000000 },
      { type = "set", tick = 5, key = "soil.rot", value = 0.01 }, { type = "remove", tick = 9, kind = "hunter" }])"));
  EXPECT_THAT(refusal_of([&] { world.step(20); }), HasSubstr("event 1, at tick 5, was left out"));
  EXPECT_EQ(world.parameters().soil.rot, 0.01);
  World saved = world_from(snapshot_of(world));
  World again(world.scenario());
  for (World* one : {&world, &saved, &again}) {
    one->step(20 - one->tick());
    EXPECT_EQ(one->census().kinds[1].extinct_at(), 9);
    EXPECT_EQ(one->digest(), world.digest());
  }
}

TEST(Failure, OfSeveralAddsTogetherChangesNothing) {
  World world(busy_valley());
  const std::vector events(30, Event{.type = EventType::add, .kind = "browser", .count = 700'000});
  EXPECT_THAT(refusal_of([&] { world.intervene(events); }), HasSubstr("at most 20000000"));
  EXPECT_EQ(world.digest(), World(busy_valley()).digest());
}

using FailedSave = InFolder;

TEST_F(FailedSave, OfAWorldWhoseBooksDoNotCloseLeavesTheOldFile) {
  World world(busy_valley());
  save_snapshot(path("a.hollow"), world);
  const std::string before = read("a.hollow");
  world.intervene(
      std::array{Event{.type = EventType::set, .key = "world.fault", .value = "greedy"}});
  world.step(90);
  EXPECT_THROW(save_snapshot(path("a.hollow"), world), AuditError);
  EXPECT_EQ(read("a.hollow"), before);
}

TEST(Failure, OfAnAuditComesOnItsVeryTickThoughTheFaultCameByAnEvent) {
  World world(busy_valley(
      R"(events = [{ type = "set", tick = 61, key = "world.fault", value = "greedy" }])"));
  EXPECT_THROW(step_audited(world, 200), AuditError);
  EXPECT_EQ(world.tick(), 62);
}

TEST(Saving, WorksAfterAnyChangeOfAnyParameter) {
  for_all(40, [](Draw& /*draw*/) {
    World world(scenario_of("world = { width = 16, height = 12 }\nkinds.hunter.founders = 3"));
    for (int round = 0; round < 6; ++round) {
      world.step(Draw::pick(0, 40));
      Parameters parameters = world.parameters();
      for (const Section& section : sections_of(parameters)) {
        const Setting& setting =
            section.settings.at(Draw::pick(0, static_cast<int>(section.settings.size()) - 1));
        const double value = Draw::real(setting.allowed.least, setting.allowed.most);
        refusal_of([&] {
          world.intervene(
              std::array{Event{.type = EventType::set,
                               .key = section.name + "." + std::string(setting.name),
                               .value = setting.takes_fractions() ? value : std::floor(value)}});
        });
      }
      if (world_from(snapshot_of(world)).digest() != world.digest()) return false;
    }
    return true;
  });
}

}  // namespace
}  // namespace hollow::test
