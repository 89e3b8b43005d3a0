#pragma once

#include <span>

#include "hollow/platform/workers.hpp"
#include "hollow/world/scenario/event.hpp"
#include "hollow/world/step/scratch.hpp"

namespace hollow {

/// The parts of a world, joined up for the state's current tick.
struct StepContext {
  /// `drying` are the droughts that may be under way.
  StepContext(const Parameters& rules, State& now, Scratch& memory, const Workers& threads,
              Simd simd, std::span<const Event> drying = {})
      : parameters(rules),
        state(now),
        scratch(memory),
        workers(threads),
        creatures{{rules.plants, rules.soil, rules.climate.year, now.stand, now.ground},
                  rules.kinds,
                  now.herds,
                  now.scent,
                  memory.view,
                  Dice(rules.world.seed, now.tick),
                  simd,
                  rules.world.fault,
                  rules.world.mutation,
                  now.schema,
                  rules.declared,
                  now.grids},
        light(Energy::of(light_of(rules.climate, now.tick))),
        droughts(drying),
        sampled(memory.clock.samples(now.tick)) {}

  /// Calls `work(band)` across the threads.
  template <class Work>
  void each_band(const Work& work) const {
    workers.each(state.bands.size(), [&](int band) { work(state.bands[band]); });
  }

  [[nodiscard]] Weather weather() const { return weather_of(parameters.climate, creatures.dice); }
  [[nodiscard]] BandScratch& own(const Band& band) const { return scratch.bands[band.index]; }
  [[nodiscard]] Herd& herd(const Band& band) const { return state.herds[band.index]; }
  [[nodiscard]] ThreadScratch& thread() const { return scratch.threads[workers.thread()]; }

  const Parameters& parameters;
  State& state;
  Scratch& scratch;
  const Workers& workers;
  CreatureContext creatures;
  Energy light;
  std::span<const Event> droughts;
  /// Whether the phases of this tick are timed.
  bool sampled;
};

}  // namespace hollow
