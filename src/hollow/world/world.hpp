#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "hollow/world/measure/census.hpp"
#include "hollow/world/measure/energy_breakdown.hpp"
#include "hollow/world/observation.hpp"
#include "hollow/world/scenario/scenario.hpp"
#include "hollow/world/step/clock.hpp"

namespace hollow {

struct Scratch;
struct StepContext;

/// How a valley is computed. Nothing here changes its history.
struct Compute {
  /// 0 takes as many of the cores as the valley can keep busy.
  int threads = 0;
  Simd simd;
};

/// How many threads a valley of this size gets. Throws InputError if too many are asked for.
int threads_for(const Compute& compute, Extent extent);

/// A valley and its history so far.
class World {
 public:
  /// Founds the valley, at tick 0. Throws InputError if the scenario cannot be run.
  explicit World(Scenario scenario, Compute compute = {});
  /// Carries on from a state that this scenario reached.
  World(Scenario scenario, State state, Compute compute = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  /// If a controller throws, the tick has not begun. If an event would add more creatures than the
  /// machine holds, its tick is done without it, and then InputError is thrown. Either way the
  /// world can go on.
  void step(std::int64_t ticks = 1);

  /// What each creature senses and is about to do. Looking does not change the history.
  Observation& observe();
  /// A living creature's energy over the last tick, if this object ran that tick with it.
  [[nodiscard]] std::optional<EnergyBreakdown> breakdown(const Creature& creature) const;

  /// Has `fate` keep the death of one creature, when it comes.
  void follow(std::int64_t id);
  [[nodiscard]] const std::optional<LifeEvent>& fate() const { return fate_; }

  /// Makes events happen now, and adds them to the scenario so that it still repeats the history.
  /// Throws InputError, having changed nothing, if one of them cannot happen.
  void intervene(std::span<const Event> events);

  /// Throws InputError if the events would add more creatures than the machine can hold.
  void check_room_for(std::span<const Event> events) const;

  [[nodiscard]] std::int64_t ticks_to_next_event() const;

  /// Hands a kind to a controller of the caller's, or back to its own if `controller` is null.
  void control(std::string_view kind, std::shared_ptr<const Controller> controller);

  /// What `control` last gave the kind in a row.
  [[nodiscard]] const std::shared_ptr<const Controller>& outside_controller(int kind) const;

  /// Sets the tick at which the scenario says that the run ends.
  void end_at(std::int64_t tick);

  [[nodiscard]] std::int64_t tick() const { return state_.tick; }
  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  /// As the events so far have left them.
  [[nodiscard]] const Parameters& parameters() const { return parameters_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] Weather weather() const;
  [[nodiscard]] Census census() const { return take_census(state_, parameters_, workers_); }
  [[nodiscard]] std::string digest() const { return digest_of(state_, parameters_, workers_); }

  /// With `run.log = "lives"`, the births and deaths since the journal was last cleared.
  [[nodiscard]] std::span<const LifeEvent> journal() const { return journal_; }
  void clear_journal() { journal_.clear(); }

  [[nodiscard]] const Workers& workers() const { return workers_; }
  [[nodiscard]] Simd simd() const { return simd_; }
  [[nodiscard]] Compute compute() const { return {workers_.threads(), simd_}; }
  /// Time spent stepping this object, by phase.
  [[nodiscard]] PhaseSeconds phase_seconds() const;
  [[nodiscard]] std::map<std::string_view, double> process_seconds() const;

 private:
  /// The events of ticks before `next` have happened.
  void plan_events(std::int64_t next);
  StepContext context();
  void run_tick();
  void carry_out_events();
  void end_droughts();
  void settle_accounts();
  void prune();

  Scenario scenario_;
  Parameters parameters_;
  Workers workers_;
  Simd simd_;
  State state_;
  std::unique_ptr<Scratch> scratch_;
  /// The places of the events still to come, the soonest last.
  std::vector<int> pending_;
  std::vector<Event> droughts_;
  std::vector<LifeEvent> journal_;
  std::int64_t followed_ = 0;
  std::optional<LifeEvent> fate_;
};

}  // namespace hollow
