#pragma once

#include <span>

#include "hollow/platform/workers.hpp"
#include "hollow/world/scenario/event.hpp"
#include "hollow/world/scratch.hpp"

namespace hollow {

/// The parts of a world, joined up for the state's current tick.
class Tick {
 public:
  Tick(const Parameters& parameters, State& state, Scratch& scratch, const Workers& workers,
       Simd simd);

  /// The creatures sense and decide. It changes no state.
  void choose();

  /// Runs every phase after that. `droughts` are the events that may be drying the soil.
  void run(std::span<const Event> droughts);

  /// Runs the coming tick's senses and controllers ahead of it, and fills in the observation. It
  /// changes no state.
  void observe();

  /// A tick with no fire, births or deaths. Stores stay at half, and a prey that would have died
  /// is set down somewhere else. The books are not kept.
  void run_in_garden();

  /// Makes the living follow `key`, which has changed since `before`.
  void refit(const Parameters& before, std::string_view key);

  /// Founds the soil, plants and creatures on ground that has only its terrain. `drawn` marks the
  /// cells on which a map has a plant.
  void found(const Mask* drawn);

  /// Carries out an event other than `set`. `batch` tells apart the events of one tick.
  void carry_out(const Event& event, int batch);

 private:
  using BandWork = void (Tick::*)(const Band&);
  template <Phase kPhase, BandWork kWork>
  struct Step {};

  template <Phase... kPhases, BandWork... kWorks>
  void each_band(Step<kPhases, kWorks>... steps);
  template <class Work>
  void each_band_in_round(const Work& work) {
    workers_.each(state_.bands.size(), [&](int band) { work(state_.bands[band]); });
  }
  template <class Work>
  void every(int period, Phase phase, const Work& work);
  template <class Work>
  void alone(Phase phase, const Work& work);

  /// Takes the view, and has each band sense, decide and go on to `steps`.
  template <class... Steps>
  void look_and(Steps... steps);
  void step_soil(std::span<const Event> droughts);
  void parch(const Event& drought, const Band& band);
  void spread_fire();
  void burn(Cell cell);
  void seed();
  void grow(const Band& band);
  void mark_view(const Band& band);
  void weave_view(const Band& band);
  void sense(const Band& band);
  void decide(const Band& band);
  void report(const Band& band);
  void aim(const Band& band);
  void conceive(const Band& band);
  void gather_strikes();
  void land_strikes();
  void spare_prey();
  void sustain(const Band& band);
  void feed(const Band& band);
  void bear(const Band& band);
  void move(const Band& band);
  void name_newborns();
  void arrive(const Band& band);
  void live(const Band& band);

  void note(const Band& band, Item item) const;

  void refit_creatures(std::span<const Kind> before);
  void add(const Event& event, int batch);
  void remove(const Event& event, int batch);

  [[nodiscard]] Weather weather() const { return weather_of(parameters_.climate, context_.dice); }
  [[nodiscard]] BandScratch& own(const Band& band) const { return scratch_.bands[band.index]; }
  [[nodiscard]] Herd& herd(const Band& band) const { return state_.herds[band.index]; }
  [[nodiscard]] ThreadScratch& thread() const { return scratch_.threads[workers_.thread()]; }

  const Parameters& parameters_;
  State& state_;
  Scratch& scratch_;
  const Workers& workers_;
  CreatureContext context_;
  Energy light_;
  bool sampled_;
};

}  // namespace hollow
