// Settings reach the founders and the living, or are refused with the key that wins.

#include <format>

#include "support/program.hpp"

namespace hollow::test {
namespace {

class Settings : public InFolder {
 protected:
  static constexpr std::string_view kSmallShowcase =
      "showcase --set world.width=32 --set world.height=32";

  double founders_mean(const std::string& trait, std::string_view scenario) {
    return hollow(std::format("run {} --ticks 0", scenario))["traits"]["browser"][trait]["mean"];
  }

  /// The distinct digests of a sweep's runs.
  std::size_t histories_of(const std::string& sweep) {
    write("sweep.toml", sweep);
    hollow("sweep sweep.toml --out swept");
    return split(shell("rev swept/results.csv | cut -d, -f3 | sort -u; rm -r swept").out, '\n')
               .size() -
           1;
  }
};

TEST_F(Settings, ATraitScalesFoundersFromGenomesHoweverItIsGiven) {
  for (const auto& [trait, twice] : {std::pair("mass", 80.0),
                                     {"sight", 24},
                                     {"top_speed", 0.5},
                                     {"breeds_at", 200},
                                     {"gift", 60}}) {
    const double usual = founders_mean(trait, kSmallShowcase);
    EXPECT_NEAR(founders_mean(trait, std::format("{} --set kinds.browser.{}={}", kSmallShowcase,
                                                 trait, twice)),
                2 * usual, 1e-3 * usual)
        << trait;
  }
  shell(std::format("hollow scenario {} | sed 's/^sight = 12/sight = 24/' >edited.toml",
                    kSmallShowcase));
  EXPECT_DOUBLE_EQ(founders_mean("sight", "edited.toml"),
                   2 * founders_mean("sight", kSmallShowcase));
  EXPECT_EQ(
      histories_of("scenario = 'showcase'\nticks = 0\n[set]\nworld.width = 32\nworld.height = 32\n"
                   "[vary]\nkinds.browser.sight = [1, 4, 12, 40]"),
      4);
}

TEST_F(Settings, StockIsScaledFromItsOwnRowAndOnlyByWhatIsStated) {
  hollow("run paddock --ticks 0 --set kinds.browser.sight=6 --out p");
  const std::string stocked = "paddock --set kinds.browser.stock=p/final.hollow";
  EXPECT_EQ(founders_mean("sight", stocked), 6);
  EXPECT_EQ(founders_mean("sight", stocked + " --set kinds.browser.sight=6"), 6);
  EXPECT_EQ(founders_mean("sight", stocked + " --set kinds.browser.sight=12"), 12);
}

TEST_F(Settings, AFileOfModel2KeepsItsGenomesUnscaled) {
  shell(
      std::format("hollow scenario {} | sed -e 's/^model = 3/model = 2/; /^genomes_row/d; s/^mass "
                  "= 40/mass = 30/' >old.toml",
                  kSmallShowcase));
  EXPECT_EQ(founders_mean("mass", "old.toml"), founders_mean("mass", kSmallShowcase));
}

TEST_F(Settings, ASweepOfStockSizeGivesDifferentRuns) {
  hollow("run paddock --ticks 600 --out p");
  EXPECT_EQ(
      histories_of("scenario = 'paddock'\nticks = 0\nset.kinds.browser.stock = 'p/final.hollow'\n"
                   "vary.kinds.browser.stock_size = [1, 2, 20]"),
      3);
}

TEST_F(Settings, OneThatCannotActIsRefusedWithTheKeyThatWins) {
  const auto swept = [&](const std::string& text) {
    write("s.toml", "scenario = 'paddock'\nticks = 1\n" + text);
    return shell("hollow sweep s.toml --check").err;
  };
  EXPECT_THAT(
      swept("vary.kinds.browser.density = [0.01, 0.5]"),
      HasSubstr("s.toml:3: kinds.browser.density has no effect, since kinds.browser.founders"));
  EXPECT_THAT(swept("set.kinds.hunter.founders = 0\nvary.kinds.hunter.mass = [1, 2]"),
              HasSubstr("kinds.hunter.founders is 0"));
  EXPECT_THAT(swept("set.run.log = 'lives'"), HasSubstr("run.log has no effect"));
  EXPECT_EQ(swept("vary.kinds.hunter.founders = [0, 2]\nvary.kinds.hunter.mass = [1, 2]"), "");
  EXPECT_EQ(swept("set.kinds.browser.mate_reach = 3\nvary.kinds.browser.reproduction = ['asexual', "
                  "'sexual']"),
            "");

  EXPECT_THAT(refusal("run paddock --set kinds.browser.density=0.5"),
              HasSubstr("kinds.browser.founders"));
  EXPECT_THAT(refusal("run paddock --set kinds.browser.stock_size=2"),
              HasSubstr("kinds.browser.stock is not given"));
  EXPECT_THAT(refusal("run paddock --set run.years=2 --ticks 5"), HasSubstr("run.ticks"));
  EXPECT_THAT(refusal("run paddock --set run.follow_every=2"),
              HasSubstr("run.follow is not given"));
  hollow("run paddock --ticks 1 --set climate.rain=0 --set climate.rain_swing=0 --out p");
  EXPECT_THAT(refusal("resume p --set kinds.browser.founder_store=1 --out q"),
              HasSubstr("no effect"));
}

TEST_F(Settings, OneThatCannotActInAFileIsToldUnlessALaterEventWakesIt) {
  const std::string file = "world = { width = 9, height = 9 }\nkinds.browser.mate_reach = 2\n";
  write("s.toml", file);
  EXPECT_THAT(shell("hollow run s.toml --ticks 1").err,
              HasSubstr("s.toml:2: kinds.browser.mate_reach has no effect"));
  write("s.toml", file +
                      "events = [{ type = 'set', tick = 1, key = 'kinds.browser.reproduction', "
                      "value = 'sexual' }]");
  EXPECT_THAT(shell("hollow run s.toml --ticks 1").err, testing::Not(HasSubstr("no effect")));
}

TEST_F(Settings, OneThatCannotActInAFileIsToldByScenarioAndByASweepUnlessAnAxisWakesIt) {
  write("idle one.toml", "world = { width = 9, height = 9 }\n[kinds.browser]\nmate_reach = 3\n");
  const std::string notice =
      "hollow: idle one.toml:3: kinds.browser.mate_reach has no effect, since "
      "kinds.browser.reproduction is \"asexual\"\n";
  EXPECT_EQ(shell("hollow scenario 'idle one.toml' >whole.toml && echo done >&2").err,
            notice + "done\n");

  const auto told = [&](const std::string& text, const std::string& options = "--check") {
    write("s.toml", "scenario = 'idle one.toml'\nticks = 1\n" + text);
    return shell("hollow sweep s.toml " + options).err;
  };
  EXPECT_EQ(told("vary.climate.light = [5, 6]"), notice);
  EXPECT_EQ(told("vary.climate.light = [5, 6]", "--out swept"), notice);
  EXPECT_THAT(read("swept/results.csv"), HasSubstr("climate.light"));
  EXPECT_EQ(told("vary.kinds.browser.reproduction = ['asexual', 'sexual']"), "");
  EXPECT_EQ(told("set.kinds.browser.reproduction = 'sexual'"), "");
}

TEST_F(Settings, AChangeReachesTheLiving) {
  const Json before = hollow("run paddock --ticks 600 --out p");
  const auto after = [&](const std::string& changes) {
    return hollow("resume p/final.hollow " + changes);
  };
  EXPECT_EQ(after("--ticks 1 --set kinds.browser.lifespan=1")["creatures"]["browser"], 0);
  EXPECT_GT(after("--ticks 0 --set kinds.browser.store=10")["books"]["energy"]["out"]["removed"],
            100);
  EXPECT_EQ(after("--ticks 64 --set species.tree.lifespan=0.001")["plants"]["tree"], 0);
  const Json immature = after("--ticks 5 --set kinds.browser.maturity=30000");
  EXPECT_NEAR(immature["books"]["energy"]["out"]["digestion"],
              before["books"]["energy"]["out"]["digestion"], 1e-9);

  const Json young = hollow(
      "run --set world.width=48 --set world.height=48 --set kinds.browser.controller=rule "
      "--set kinds.browser.density=0.005 --set kinds.hunter.founders=0 --ticks 1 --out young");
  EXPECT_GT(hollow("resume young/final.hollow --ticks 900 --set kinds.browser.store=240 --set "
                   "kinds.browser.breeds_at=200")["births"]["creatures"]["browser"],
            young["births"]["creatures"]["browser"]);
}

TEST_F(Settings, WithNoSwingsThereAreNoSeasons) {
  const std::string still =
      "run terrarium --ticks 400 --set climate.light_swing=0 --set climate.rain_swing=0 --set "
      "climate.table_swing=0 --set climate.year_spread=0 --set species.moss.founders=0 --set "
      "species.grass.founders=0 "
      "--set species.scrub.founders=0 --set species.tree.founders=0 --set climate.year=";
  EXPECT_EQ(hollow(still + "400")["digest"], hollow(still + "9000")["digest"]);
  const std::string swung = " --set climate.evaporation_swing=0.5";
  EXPECT_NE(hollow(still + "400" + swung)["digest"], hollow(still + "9000" + swung)["digest"]);
}

}  // namespace
}  // namespace hollow::test
