#include "hollow/world/garden.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "hollow/creatures/living.hpp"
#include "hollow/world/step/schedule.hpp"

namespace hollow {
namespace {

/// Ticks for the sample to lose the speed and the place that its old controller gave it.
constexpr int kSettling = 100;

class Blindfold final : public Controller {
 public:
  explicit Blindfold(std::shared_ptr<const Controller> sighted) : sighted_(std::move(sighted)) {}

  void decide(std::span<const Senses> rows, std::span<Mind> minds,
              std::span<Action> actions) const override {
    decide_all(rows, minds, actions, {});
  }

  void decide_all(std::span<const Senses> rows, std::span<Mind> minds, std::span<Action> actions,
                  const DeclaredRows& declared) const override {
    std::vector<Senses> blinded(rows.begin(), rows.end());
    for (Senses& row : blinded) row.rays = {};
    sighted_->decide_all(blinded, minds, actions, declared);
  }

 private:
  std::shared_ptr<const Controller> sighted_;
};

std::vector<Genome> visiting_brains(const World* valley, const Kind& kind) {
  std::vector<Genome> genomes;
  const Herd herd = valley != nullptr ? gathered(valley->state().herds) : Herd{};
  for (int index = 0; index < herd.size(); ++index) {
    const Kind& own = valley->parameters().kinds[herd.kind[index]];
    // A brain that drives nothing was never selected.
    const bool in_use =
        own.controller == Driver::brain && !valley->outside_controller(herd.kind[index]);
    if (in_use && own.name == kind.name && own.neurons == kind.neurons &&
        own.senses == kind.senses && own.actions == kind.actions)
      genomes.push_back(herd.genome[index]);
  }
  return genomes;
}

/// Moves the sample of each kind into a twin of that kind, which follows the real ones.
void set_apart(const Parameters& parameters, Treatment treatment, const GardenPlan& plan,
               State& state) {
  const auto kinds = static_cast<int>(parameters.kinds.size() / 2);
  const Dice dice(parameters.world.seed, plan.lottery);
  std::vector<std::vector<std::tuple<std::uint32_t, std::int64_t, Herd*, int>>> lots(kinds);
  for (Herd& herd : state.herds) {
    for (int index = 0; index < herd.size(); ++index) {
      lots[herd.kind[index]].emplace_back(dice.roll(Stream::garden, herd.id[index]).words[0],
                                          herd.id[index], &herd, index);
    }
  }
  for (int kind = 0; auto& members : lots) {
    const std::vector<Genome> visitors = visiting_brains(plan.visitors, parameters.kinds[kind++]);
    if (treatment == Treatment::visitors && visitors.empty()) continue;
    std::ranges::sort(members);
    const auto size = static_cast<double>(members.size());
    const auto sample = static_cast<std::ptrdiff_t>(
        std::ceil(std::max(plan.share * size, std::min(40.0, size / 4))));
    for (const auto& [lot, id, herd, index] :
         members | std::views::drop(plan.replicate * sample) | std::views::take(sample)) {
      herd->kind[index] += kinds;
      herd->memory[index] = 0;
      if (treatment == Treatment::visitors) herd->genome[index] = visitors[lot % visitors.size()];
      if (treatment == Treatment::founders)
        herd->genome[index] =
            founder_genome(parameters.kinds[herd->kind[index]],
                           state.schema.anatomies[herd->kind[index]].wiring, dice, id);
    }
  }
}

/// A prey that would have died is set down somewhere else.
void spare_prey(const StepContext& step) {
  for (BandScratch& band : step.scratch.bands) band.newborns.clear();
  phases::gather_strikes(step);
  const Extent extent = step.state.extent();
  for (const Strike& strike : step.scratch.strikes) {
    Creature prey = step.state.herds[strike.prey.band].at(strike.prey.index);
    const std::size_t deaths = step.state.accounts.life_events.size();
    land_strike(step.creatures, strike, step.scratch.bands[strike.hunter.band].intents,
                step.scratch.bands[strike.prey.band].intents, step.state.accounts);
    if (step.state.accounts.life_events.size() == deaths) continue;
    Rolls rolls(step.creatures.dice, Stream::garden, prey.id);
    for (int attempt = 0; attempt < 100; ++attempt) {
      const auto cell = static_cast<Cell>(rolls.unit() * extent.cells());
      if (step.state.ground.terrain[cell] != Terrain::soil) continue;
      prey.x = centre_of(cell % extent.width);
      prey.y = centre_of(cell / extent.width);
      break;
    }
    BandScratch& band = step.scratch.bands[step.state.band_of(prey)];
    band.newborns.push_back({.child = std::move(prey)});
  }
  step.state.accounts.life_events.clear();
}

/// Stores stay at half.
void sustain(const StepContext& step, const Band& band) {
  Herd& kept = step.herd(band);
  for (int index = 0; index < kept.size(); ++index)
    kept.store[index] = kept.capacity[index].times_down(0.5);
  mark_time(step.creatures, kept);
  kept.tidy();
}

/// No fire, births or deaths. The books are not kept.
struct Stasis {
  static constexpr auto kNothing = [](const auto&... /*unused*/) {};
  static constexpr auto kConceive = kNothing;
  static constexpr auto kLandStrikes = spare_prey;
  static constexpr auto kBear = kNothing;
  static constexpr auto kNameNewborns = kNothing;
  static constexpr auto kLive = sustain;
  static constexpr auto kInTrial = true;
  static constexpr auto kSeed = kNothing;
};

}  // namespace

std::vector<std::vector<double>> run_garden(const World& world, Treatment treatment,
                                            const GardenPlan& plan) {
  Parameters parameters = world.parameters();
  const std::size_t kinds = parameters.kinds.size();
  const bool keeps_controller = treatment == Treatment::evolved || treatment == Treatment::blinded;
  for (Kind twin : world.parameters().kinds) {
    if (!keeps_controller)
      twin.controller = treatment == Treatment::rule ? Driver::rule : Driver::brain;
    twin.instinct = 0;
    parameters.kinds.push_back(twin);
  }
  State state = world.state();
  state.schema = schema_of(parameters);
  state.accounts.kinds.resize(2 * kinds);
  std::ranges::replace(state.ground.scorch, kAlight, kAlight - 1);
  set_apart(parameters, treatment, plan, state);
  Scratch scratch(state, parameters, world.workers().threads(), world.simd());
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    std::shared_ptr<const Controller>& own = scratch.controllers[kind];
    if (const auto& outside = world.outside_controller(static_cast<int>(kind))) own = outside;
    if (!keeps_controller) continue;
    scratch.controllers[kinds + kind] =
        treatment == Treatment::blinded ? std::make_shared<Blindfold>(own) : own;
  }

  for (int tick = -kSettling; tick < plan.ticks; ++tick) {
    if (tick == 0) {
      for (Herd& herd : state.herds) std::ranges::fill(herd.eaten, Energy{});
    }
    ++state.tick;
    const StepContext step(parameters, state, scratch, world.workers(), world.simd());
    choose<Stasis>(step);
    act<Stasis>(step);
  }

  std::vector<std::vector<double>> intakes(kinds);
  const Herd herd = gathered(state.herds);
  for (int index = 0; index < herd.size(); ++index) {
    if (herd.kind[index] >= kinds)
      intakes[herd.kind[index] - kinds].push_back(herd.eaten[index].units() / plan.ticks);
  }
  return intakes;
}

}  // namespace hollow
