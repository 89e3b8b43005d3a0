// Each kernel on each instruction set, checked against its plain twin.

#include <format>
#include <memory>
#include <ranges>

#include "hollow/creatures/brain/brain.hpp"
#include "hollow/io/scenario_file.hpp"
#include "hollow/plants/growth.hpp"
#include "hollow/plants/seeding.hpp"
#include "hollow/world/world.hpp"
#include "measures.hpp"
#include "twins/twins.hpp"

namespace hollow::bench {
namespace {

/// 3,000 lookers on 256x256, in the order of their bands, as a valley keeps them.
struct Lookers {
  explicit Lookers(int cover) {
    const Dice dice(1, 0);
    std::ranges::fill(terrain, Terrain::soil);
    for (Cell cell = 0; cell < kExtent.cells(); ++cell) {
      plants[cell] =
          static_cast<SpeciesMark>(dice.roll(Stream::relief, cell).below(0, 100) < cover);
    }
    for (int looker = 0; looker < 3000; ++looker) {
      const Roll roll = dice.roll(Stream::birth, looker);
      eyes.push_back(
          {roll.below(0, 65536), roll.below(1, 65536), heading_of(roll.below(2, kHeadings)), 12});
      herds[kBands.of_row(cell_of(eyes.back().y))].add({.x = eyes.back().x, .y = eyes.back().y});
    }
    std::ranges::sort(eyes, {}, [](const Eye& eye) {
      return std::pair(kBands.of_row(cell_of(eye.y)), eye.heading * 97 % 359);
    });
    answers = twins::answers_of(terrain, plants, eyes);
    view.take({}, terrain, plants, herds);
  }

  void cast_plainly(std::vector<Senses>& rows) const {
    for (std::size_t eye = 0; eye < eyes.size(); ++eye)
      rows[eye].rays = twins::cast_fan(answers, eyes[eye]);
  }

  static constexpr Extent kExtent{256, 256};
  static constexpr Bands kBands{kExtent, 1};
  Grid<Terrain> terrain{kExtent};
  Grid<SpeciesMark> plants{kExtent};
  std::vector<Eye> eyes;
  std::vector<Herd> herds = std::vector<Herd>(kBands.size());
  Grid<std::uint8_t> answers;
  View view{kBands};
};

void time_fans(benchmark::State& state, int cover, std::optional<Simd> simd) {
  const Lookers lookers(cover);
  std::vector<Senses> expected(lookers.eyes.size());
  std::vector<Senses> fans(lookers.eyes.size());
  lookers.cast_plainly(expected);
  const Herd herd = herd_of(lookers.eyes);
  while (state.KeepRunningBatch(std::ssize(fans))) {
    if (simd) {
      cast_fans(*simd, lookers.view, herd, fans);
    } else {
      lookers.cast_plainly(fans);
    }
  }
  require_same(std::ranges::equal(fans, expected, {}, &Senses::rays, &Senses::rays), "fans");
}

/// 3,000 founders' brains, each on its own fan.
void time_brains(benchmark::State& state, std::optional<Simd> simd) {
  const Kind kind;
  const Lookers lookers(20);
  std::vector<Senses> rows;
  std::vector<Genome> genomes;
  std::vector<Mind> minds;
  for (const Eye& eye : lookers.eyes) {
    rows.push_back({.rays = twins::cast_fan(lookers.answers, eye)});
    minds.push_back(
        {genomes
             .emplace_back(founder_genome(kind, Anatomy(kind).wiring, Dice(1, 0), std::ssize(rows)))
             .get(),
         {}});
  }
  std::vector<Action> actions(rows.size());
  const Schema schema({&kind, 1});
  const Brain brain(kind, simd.value_or(Simd()));
  const auto think = [&](std::optional<Simd> way) {
    for (Mind& mind : minds) mind.memory = {};
    if (way) return brain.decide(rows, minds, actions);
    std::ranges::transform(rows, minds, actions.begin(), [&](const Senses& row, Mind& mind) {
      std::vector<std::int16_t> choices;
      return twins::think(kind, schema, row, mind, nullptr, choices);
    });
  };
  think(std::nullopt);
  const std::vector<Action> expected = actions;
  while (state.KeepRunningBatch(std::ssize(rows))) think(simd);
  require_same(actions == expected, "brains");
}

/// The plants and soil of a valley, stepped as it steps them: plants each tick, soil each period.
struct Plot {
  void step(const World& world, std::optional<Simd> simd) {
    const Parameters& parameters = world.parameters();
    const Bands bands(ground.extent(), 1);
    const Energy light = Energy::of(world.weather().light);
    const SoilStep soil(parameters.soil, world.weather());
    if (!simd) {
      for (int tick = 0; tick < kSoilPeriod; ++tick)
        twins::grow(parameters.plants, parameters.soil, light, stand, ground, ledger);
      twins::step_soil(soil, ground, next, ledger);
      return;
    }
    const Vegetation vegetation{parameters.plants, parameters.soil, parameters.climate.year, stand,
                                ground};
    if (steps++ % (kSeedingPeriod / kSoilPeriod) == 0) {
      rosters.clear();
      for (int band = 0; band < bands.size(); ++band) rosters.emplace_back(vegetation, bands[band]);
    }
    for (int tick = 0; tick < kSoilPeriod; ++tick) {
      for (const Roster& roster : rosters) grow(*simd, vegetation, roster, light, ledger);
    }
    for (int band = 0; band < bands.size(); ++band)
      step_soil(*simd, soil, bands[band], ground, next, ledger);
    std::swap(ground.moisture, next);
  }

  Stand stand;
  Ground ground;
  Grid<Water> next{ground.extent()};
  std::vector<Roster> rosters;
  int steps = 0;
  Ledger ledger;
};

void time_plants(benchmark::State& state, std::optional<Simd> simd) {
  static const World kValley = [] {
    World world(load_scenario("valley"));
    world.step(world.parameters().ticks_in(1));
    return world;
  }();
  Plot plot{kValley.state().stand, kValley.state().ground};
  Plot plain = plot;
  plot.step(kValley, simd);
  plain.step(kValley, std::nullopt);
  require_same(plot.stand.mass == plain.stand.mass &&
                   plot.ground.moisture == plain.ground.moisture && plot.ledger == plain.ledger,
               "plants and soil");
  while (state.KeepRunningBatch(std::int64_t{kSoilPeriod} * plot.ground.extent().cells()))
    plot.step(kValley, simd);
}

}  // namespace

void add_kernels() {
  std::vector<std::optional<Simd>> ways = {std::nullopt};
  for (const Simd& simd : Simd::available()) ways.emplace_back(simd);
  const auto name = [](const std::optional<Simd>& simd) { return simd ? simd->name() : "plain"; };
  for (const int cover : {0, 20, 60}) {
    for (const auto& simd : ways) {
      measure(std::format("fan at {}% cover/{}", cover, name(simd)),
              [=](benchmark::State& state) { time_fans(state, cover, simd); });
    }
  }
  // Their twins are written to be obvious and not quick, so these stand beside the narrowest
  // vectors.
  for (const Simd& simd : Simd::available() | std::views::reverse | std::views::drop(1)) {
    measure(std::format("brain of 8 neurons/{}", simd.name()),
            [=](benchmark::State& state) { time_brains(state, simd); });
  }
  for (const Simd& simd : Simd::available() | std::views::reverse | std::views::drop(1)) {
    measure(std::format("plants and soil, a cell-tick/{}", simd.name()),
            [=](benchmark::State& state) { time_plants(state, simd); });
  }
}

}  // namespace hollow::bench
