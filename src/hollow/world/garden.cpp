#include "hollow/world/garden.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "hollow/creatures/brain/knockout.hpp"
#include "hollow/creatures/diet/diet.hpp"
#include "hollow/creatures/living.hpp"
#include "hollow/plants/genes.hpp"
#include "hollow/world/step/schedule.hpp"

namespace hollow {
namespace {

/// Ticks for the sample to lose the speed and the place that its old controller gave it.
constexpr int kSettling = 100;

std::vector<Genome> visiting_brains(const World* valley, const Kind& kind, Diet diet) {
  std::vector<Genome> genomes;
  if (valley == nullptr) return genomes;
  const Herd herd = gathered(valley->state().herds);
  const Carnivory carnivory(valley->parameters().kinds, valley->state().schema);
  const std::vector<std::string> links = Anatomy(kind).wiring.names();
  std::vector<bool> fits;
  for (int row = 0; const Kind& own : valley->parameters().kinds) {
    // A brain that drives nothing was never selected.
    const bool in_use = own.controller == Driver::brain && !valley->outside_controller(row);
    fits.push_back(in_use && own.name == kind.name && own.neurons == kind.neurons &&
                   valley->state().schema.anatomies[row].wiring.names() == links);
    ++row;
  }
  for (int index = 0; index < herd.size(); ++index) {
    if (fits[herd.kind[index]] && carnivory.diet_of(herd, index) == diet)
      genomes.push_back(herd.genome[index]);
  }
  return genomes;
}

/// Moves the sample of each kind into a twin of that kind, which follows the real ones.
std::vector<Entrant> set_apart(const Parameters& parameters, Treatment treatment,
                               const GardenPlan& plan, std::optional<Diet> only, State& state) {
  const auto kinds = static_cast<int>(parameters.kinds.size() / 2);
  const Dice dice(parameters.world.seed, plan.lottery);
  const Carnivory carnivory(parameters.kinds, state.schema);
  std::map<std::pair<int, Diet>, std::vector<std::tuple<std::uint32_t, std::int64_t, Herd*, int>>>
      lots;
  for (Herd& herd : state.herds) {
    for (int index = 0; index < herd.size(); ++index) {
      lots[{herd.kind[index], carnivory.diet_of(herd, index)}].emplace_back(
          dice.roll(Stream::garden, herd.id[index]).words[0], herd.id[index], &herd, index);
    }
  }
  std::vector<Entrant> entrants;
  for (auto& [group, members] : lots) {
    const auto [kind, diet] = group;
    const std::vector<Genome> visitors =
        visiting_brains(plan.visitors, parameters.kinds[kind], diet);
    if ((treatment == Treatment::visitors && visitors.empty()) || only.value_or(diet) != diet)
      continue;
    std::ranges::sort(members);
    const auto size = static_cast<double>(members.size());
    const auto sample = static_cast<std::ptrdiff_t>(
        std::ceil(std::max(plan.share * size, std::min(40.0, size / 4))));
    for (const auto& [lot, id, herd, index] :
         members | std::views::drop(plan.replicate * sample) | std::views::take(sample)) {
      const int column = state.schema.species_column;
      entrants.push_back({.id = id,
                          .kind = kind,
                          .diet = diet,
                          .species = column < 0 ? 0 : herd->declared[column][index],
                          .ticks_lived = plan.ticks});
      herd->kind[index] += kinds;
      herd->memory[index] = 0;
      if (treatment == Treatment::visitors) herd->genome[index] = visitors[lot % visitors.size()];
      if (treatment == Treatment::founders)
        herd->genome[index] = founder_genome(parameters.kinds[herd->kind[index]],
                                             state.schema.anatomies[kind].wiring, dice, id);
    }
  }
  std::ranges::sort(entrants, {}, &Entrant::id);
  return entrants;
}

/// Soil, and for a creature that has a taste, a plant that suits it.
bool is_home(const StepContext& step, const Creature& creature, Cell cell) {
  if (step.state.ground.terrain[cell] != Terrain::soil) return false;
  if (!step.state.schema.anatomies[creature.kind].has("taste")) return true;
  const auto gap = static_cast<std::uint8_t>(
      PlantGenes{step.state.stand.genes[cell]}.flavour() -
      flavour_liked(creature.declared[step.state.schema.column("taste")]));
  return step.state.stand.species[cell] != kBare &&
         flavour_matches(step.parameters.declared)[gap] > 0.25;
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
      if (!is_home(step, prey, cell)) continue;
      prey.x = centre_of(cell % extent.width);
      prey.y = centre_of(cell / extent.width);
      break;
    }
    BandScratch& band = step.scratch.bands[step.state.band_of(prey)];
    band.newborns.push_back({.child = std::move(prey)});
  }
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

/// No fire, and no review of the species.
struct Untended : LifeAndDeath {
  static constexpr auto kInTrial = true;
};

Parameters with_twins(Parameters parameters) {
  for (Kind twin : std::vector(parameters.kinds)) {
    twin.instinct = 0;
    parameters.kinds.push_back(twin);
  }
  return parameters;
}

State copy_for(const Parameters& parameters, State state) {
  state.schema = schema_of(parameters);
  state.accounts.kinds.resize(parameters.kinds.size());
  std::ranges::replace(state.ground.scorch, kAlight, kAlight - 1);
  return state;
}

class Garden {
 public:
  Garden(const World& world, Treatment treatment, const GardenPlan& plan, std::optional<Diet> only)
      : world_(world),
        parameters_(with_twins(world.parameters())),
        state_(copy_for(parameters_, world.state())),
        entrants_(set_apart(parameters_, treatment, plan, only, state_)),
        scratch_(state_, parameters_, world.workers().threads(), world.simd()) {
    const std::vector<std::string_view> lost = senses_lost(state_.schema, treatment, plan);
    const std::size_t kinds = world.parameters().kinds.size();
    for (std::size_t row = 0; row < kinds; ++row) {
      std::shared_ptr<const Controller>& own = scratch_.controllers[row];
      if (const auto& outside = world.outside_controller(static_cast<int>(row))) own = outside;
      // The twin pays for a brain as its kind does, whatever drives it.
      Kind driven = parameters_.kinds[row];
      driven.controller = treatment == Treatment::rule ? Driver::rule : Driver::brain;
      std::shared_ptr<const Controller>& treated = scratch_.controllers[kinds + row];
      treated = treatment == Treatment::evolved
                    ? own
                    : controller_of(driven, state_.schema, world.simd());
      if (!lost.empty()) treated = std::make_shared<Knockout>(own, state_.schema, lost);
    }
  }

  /// Runs some ticks, and calls `note(life_event)` for each birth and death.
  template <class Life>
  void run(int ticks, const auto& note) {
    for (; ticks > 0 && !entrants_.empty(); --ticks) {
      ++state_.tick;
      const StepContext step(parameters_, state_, scratch_, world_.workers(), world_.simd());
      choose<Life>(step);
      act<Life>(step);
      const auto drain = [&](Accounts& accounts) {
        std::ranges::for_each(std::exchange(accounts.life_events, {}), note);
        accounts.encounters.clear();
      };
      drain(state_.accounts);
      for (BandScratch& band : scratch_.bands) drain(band.accounts);
    }
  }

  /// Null unless it is of the sample.
  Entrant* entrant(std::int64_t id) {
    const auto found = std::ranges::lower_bound(entrants_, id, {}, &Entrant::id);
    return found != entrants_.end() && found->id == id ? &*found : nullptr;
  }
  std::vector<Entrant>& entrants() { return entrants_; }
  std::vector<Herd>& herds() { return state_.herds; }

 private:
  const World& world_;
  Parameters parameters_;
  State state_;
  std::vector<Entrant> entrants_;
  Scratch scratch_;
};

}  // namespace

std::vector<std::string_view> senses_lost(const Schema& schema, Treatment treatment,
                                          const GardenPlan& plan) {
  if (treatment == Treatment::blinded) return {"fan"};
  std::vector<std::string_view> known;
  std::vector<std::string_view> lost;
  for (const auto& [sense, first] : schema.senses) {
    known.push_back(sense->name);
    if (treatment == Treatment::unwary && sense->wary) lost.push_back(sense->name);
  }
  if (treatment != Treatment::without) return lost;
  for (const std::string& name : plan.without) {
    if (!std::ranges::contains(known, name)) refuse_name("the trial", name, known);
    lost.push_back(name);
  }
  return lost;
}

std::vector<Entrant> run_garden(const World& world, Treatment treatment, const GardenPlan& plan) {
  Garden garden(world, treatment, plan, std::nullopt);
  garden.run<Stasis>(kSettling, [](const LifeEvent& /*kill*/) {});
  for (Herd& herd : garden.herds()) std::ranges::fill(herd.eaten, Energy{});
  garden.run<Stasis>(plan.ticks, [&](const LifeEvent& kill) {
    if (Entrant* const hunter = garden.entrant(kill.other)) ++hunter->catches;
  });
  for (const Herd& herd : garden.herds()) {
    for (int index = 0; index < herd.size(); ++index) {
      if (Entrant* const entrant = garden.entrant(herd.id[index]))
        entrant->grams = herd.eaten[index].units();
    }
  }
  return std::move(garden.entrants());
}

std::vector<Entrant> run_living_garden(const World& world, Treatment treatment,
                                       const GardenPlan& plan, Diet diet) {
  Garden garden(world, treatment, plan, diet);
  garden.run<Untended>(plan.ticks, [&](const LifeEvent& life_event) {
    Entrant* const entrant = garden.entrant(life_event.death ? life_event.id : life_event.other);
    if (entrant == nullptr) return;
    if (!life_event.death) {
      ++entrant->children;
      return;
    }
    entrant->death = life_event.death;
    entrant->ticks_lived = static_cast<int>(life_event.tick - world.tick());
  });
  return std::move(garden.entrants());
}

}  // namespace hollow
