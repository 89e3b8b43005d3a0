#include "hollow/world/tick.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "hollow/creatures/costs.hpp"
#include "hollow/creatures/living.hpp"
#include "hollow/plants/shade.hpp"

namespace hollow {
namespace {

/// One tick in this many has its phases timed. It shares no factor with the rounds' periods.
constexpr int kSamplePeriod = 61;

}  // namespace

Tick::Tick(const Parameters& parameters, State& state, Scratch& scratch, const Workers& workers,
           Simd simd)
    : parameters_(parameters),
      state_(state),
      scratch_(scratch),
      workers_(workers),
      context_{
          {parameters.plants, parameters.soil, parameters.climate.year, state.stand, state.ground},
          parameters.kinds,
          state.herds,
          state.scent,
          scratch.view,
          Dice(parameters.world.seed, state.tick),
          simd,
          parameters.world.fault,
          parameters.world.mutation},
      light_(Energy::of(light_of(parameters.climate, state.tick))),
      sampled_(state.tick % kSamplePeriod == 0 || scratch.clock.sampled == PhaseSeconds{}) {}

// Within one `each_band`, a band reads only itself and what no band is writing. Creatures sense
// before anything changes, so what they act on is exactly the state between two ticks.
void Tick::run(std::span<const Event> droughts) {
  using enum Phase;
  if (state_.creatures() > 0) {
    alone(strikes, [&] { land_strikes(); });
    each_band(Step<plants, &Tick::grow>{}, Step<births, &Tick::bear>{},
              Step<Phase::feed, &Tick::feed>{}, Step<Phase::move, &Tick::move>{});
    alone(naming, [&] { name_newborns(); });
    each_band(Step<Phase::move, &Tick::arrive>{}, Step<deaths, &Tick::live>{});
  } else {
    each_band(Step<plants, &Tick::grow>{});
  }
  every(kSoilPeriod, soil, [&] { step_soil(droughts); });
  every(kFirePeriod, fire, [&] { spread_fire(); });
  every(kSeedingPeriod, seeding, [&] { seed(); });
}

void Tick::choose() {
  constexpr Step<Phase::hunt, &Tick::aim> kAim;
  constexpr Step<Phase::births, &Tick::conceive> kConceive;
  if (state_.creatures() == 0) return;
  if (scratch_.observation.is_current()) {
    each_band(kAim, kConceive);
  } else {
    look_and(kAim, kConceive);
  }
}

template <class... Steps>
void Tick::look_and(Steps... steps) {
  each_band(Step<Phase::view, &Tick::mark_view>{});
  each_band(Step<Phase::view, &Tick::weave_view>{});
  each_band(Step<Phase::sense, &Tick::sense>{}, Step<Phase::decide, &Tick::decide>{}, steps...);
}

void Tick::observe() {
  scratch_.observation.begin(state_.herds);
  look_and(Step<Phase::decide, &Tick::report>{});
  scratch_.observation.finish();
}

void Tick::run_in_garden() {
  using enum Phase;
  look_and(Step<hunt, &Tick::aim>{});
  alone(strikes, [&] { spare_prey(); });
  each_band(Step<plants, &Tick::grow>{}, Step<Phase::feed, &Tick::feed>{},
            Step<Phase::move, &Tick::move>{});
  each_band(Step<Phase::move, &Tick::arrive>{}, Step<deaths, &Tick::sustain>{});
  every(kSoilPeriod, soil, [&] { step_soil({}); });
}

template <Phase... kPhases, Tick::BandWork... kWorks>
void Tick::each_band(Step<kPhases, kWorks>... /*steps*/) {
  if (!sampled_) {
    each_band_in_round([&](const Band& band) { ((this->*kWorks)(band), ...); });
    return;
  }
  const auto timed = [&](Phase phase, BandWork work, const Band& band) {
    const Stopwatch watch;
    (this->*work)(band);
    thread().sampled[std::to_underlying(phase)] += watch.seconds();
  };
  each_band_in_round([&](const Band& band) { (timed(kPhases, kWorks, band), ...); });
  for (ThreadScratch& thread : scratch_.threads) {
    for (const Phase phase : {kPhases...}) {
      const auto place = static_cast<int>(phase);
      scratch_.clock.sampled[place] += std::exchange(thread.sampled[place], 0) / workers_.threads();
    }
  }
}

template <class Work>
void Tick::every(int period, Phase phase, const Work& work) {
  if (state_.tick % period != 0) return;
  const Stopwatch watch;
  work();
  scratch_.clock.exact[std::to_underlying(phase)] += watch.seconds();
}

template <class Work>
void Tick::alone(Phase phase, const Work& work) {
  if (!sampled_) return work();
  const Stopwatch watch;
  work();
  scratch_.clock.sampled[std::to_underlying(phase)] += watch.seconds();
}

void Tick::step_soil(std::span<const Event> droughts) {
  const SoilStep step(parameters_.soil, weather());
  each_band_in_round([&](const Band& band) {
    hollow::step_soil(context_.simd, step, band, state_.ground, scratch_.next_moisture,
                      own(band).accounts.ledger);
    fade_scorch(band, state_.ground);
    fade_scent(band, state_.scent);
  });
  std::swap(state_.ground.moisture, scratch_.next_moisture);
  for (const Event& drought : droughts) {
    each_band_in_round([&](const Band& band) { parch(drought, band); });
  }
}

void Tick::spread_fire() {
  for (const Cell cell : advance_flames(parameters_.fire, parameters_.soil, state_.stand.mass,
                                        context_.dice, state_.ground)) {
    burn(cell);
  }
}

void Tick::burn(Cell cell) {
  context_.vegetation.fell(cell, Cause::fire, state_.tick, state_.accounts);
  hollow::burn(parameters_.fire, cell, state_.ground, state_.accounts.ledger);
}

void Tick::seed() {
  const Vegetation& vegetation = context_.vegetation;
  const std::span sowings(scratch_.sowings);
  each_band_in_round([&](const Band& band) {
    age_and_seed(vegetation, band, context_.dice, context_.mutation, sowings[band.index],
                 own(band).accounts);
  });
  each_band_in_round([&](const Band& band) {
    cast_shade(vegetation, band);
    land_seeds(vegetation, band, context_.dice, sowings, own(band).accounts.ledger);
  });
  each_band_in_round([&](const Band& band) {
    sprout(vegetation, sowings[band.index], own(band).accounts);
    own(band).roster.reset();
  });
}

void Tick::grow(const Band& band) {
  std::optional<Roster>& roster = own(band).roster;
  if (!roster) roster.emplace(context_.vegetation, band);
  hollow::grow(context_.simd, context_.vegetation, *roster, light_, own(band).accounts.ledger,
               grazing_ahead(context_, band, roster->clumps.size()));
}

void Tick::mark_view(const Band& band) {
  scratch_.view.mark(context_.simd, band, state_.ground.terrain, state_.stand.species, herd(band));
}

void Tick::weave_view(const Band& band) { scratch_.view.weave(context_.simd, band); }

void Tick::note(const Band& band, Item item) const {
  if (scratch_.itemised) own(band).store_history.note(item, herd(band));
}

void Tick::sense(const Band& band) {
  hollow::sense(context_, band, herd(band), thread().perception);
}

void Tick::decide(const Band& band) {
  hollow::decide(scratch_.controllers, herd(band), thread().perception, own(band).intents);
}

void Tick::report(const Band& band) {
  scratch_.observation.fill(band.index, thread().perception.rows, own(band).intents.actions);
}

void Tick::aim(const Band& band) {
  note(band, Item::opening);
  own(band).strikes.clear();
  herd(band).each_stretch([&](const Stretch& stretch) {
    if (context_.kinds[stretch.kind].diet == Diet::creatures)
      hollow::aim(context_, band.index, stretch, own(band).intents, own(band).strikes);
  });
}

void Tick::conceive(const Band& band) {
  hollow::conceive(context_, band.index, own(band).intents, own(band).newborns);
}

void Tick::gather_strikes() {
  std::vector<Strike>& strikes = scratch_.strikes;
  strikes.clear();
  for (const BandScratch& band : scratch_.bands) strikes.append_range(band.strikes);
  std::ranges::sort(
      strikes, {}, [](const Strike& strike) { return std::tuple(strike.order, strike.hunter_id); });
}

void Tick::land_strikes() {
  gather_strikes();
  for (const Strike& strike : scratch_.strikes) {
    land_strike(context_, strike, scratch_.bands[strike.hunter.band].intents,
                scratch_.bands[strike.prey.band].intents, state_.accounts);
  }
}

void Tick::bear(const Band& band) {
  own(band).creature_ticks += herd(band).size();
  note(band, Item::prey);
  hollow::bear(herd(band), own(band).intents, own(band).newborns);
  note(band, Item::child);
}

void Tick::feed(const Band& band) {
  open_jaws(context_, herd(band), own(band).intents, thread().jaws, own(band).accounts.ledger);
  note(band, Item::biting);
  graze(context_, herd(band), thread().jaws, own(band).accounts.ledger);
  note(band, Item::food);
}

void Tick::move(const Band& band) {
  herd(band).memory.swap(own(band).intents.memories);
  hollow::move(context_, herd(band), own(band).intents, own(band).accounts.ledger);
  note(band, Item::moving);
  leave(band, herd(band), own(band).intents, own(band).leavers);
}

void Tick::name_newborns() {
  std::vector<Newborn*>& newborns = scratch_.newborns;
  newborns.clear();
  for (BandScratch& band : scratch_.bands) {
    for (Newborn& newborn : band.newborns) newborns.push_back(&newborn);
  }
  std::ranges::sort(newborns, {}, &Newborn::parent);
  for (Newborn* newborn : newborns) {
    newborn->child.id = state_.next_id++;
    LifeEvent birth = newborn->child.birth(state_.tick);
    birth.other = newborn->parent;
    birth.distance = newborn->distance;
    state_.accounts.record(birth);
  }
}

void Tick::arrive(const Band& band) {
  const auto take_in = [&](std::vector<Creature>& creatures) {
    for (Creature& creature : creatures) herd(band).add(std::move(creature));
  };
  if (band.index > 0) take_in(scratch_.bands[band.index - 1].leavers.south);
  if (band.index + 1 < std::ssize(scratch_.bands))
    take_in(scratch_.bands[band.index + 1].leavers.north);
  for (Newborn& newborn : own(band).newborns) herd(band).add(std::move(newborn.child));
}

void Tick::live(const Band& band) {
  pay_upkeep(context_.simd, context_.kinds, herd(band), own(band).accounts.ledger);
  mark_time(context_, herd(band));
  age_and_die(context_, band, herd(band), own(band).accounts);
  herd(band).tidy();
}

}  // namespace hollow
