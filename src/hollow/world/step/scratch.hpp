#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "hollow/creatures/actions/feeding.hpp"
#include "hollow/creatures/actions/hunting.hpp"
#include "hollow/creatures/actions/motion.hpp"
#include "hollow/creatures/heredity/breeding.hpp"
#include "hollow/creatures/senses/senses.hpp"
#include "hollow/plants/growth.hpp"
#include "hollow/plants/seeding.hpp"
#include "hollow/world/measure/energy_breakdown.hpp"
#include "hollow/world/observation.hpp"
#include "hollow/world/process.hpp"
#include "hollow/world/state.hpp"
#include "hollow/world/step/clock.hpp"

namespace hollow {

/// The brain or the rule, as the kind's row says.
std::shared_ptr<const Controller> controller_of(const Kind& kind, const Schema& schema, Simd simd);

/// What one band hands from phase to phase. Each has its own cache lines.
struct alignas(kCacheLine) BandScratch {
  Accounts accounts;
  std::int64_t creature_ticks = 0;
  std::optional<Roster> roster;
  Intents intents;
  StoreHistory store_history;
  alignas(kCacheLine) std::vector<Strike> strikes;
  std::vector<Newborn> newborns;
  alignas(kCacheLine) Leavers leavers;
};

/// What a thread reuses from band to band, so that it stays in the cache.
struct alignas(kCacheLine) ThreadScratch {
  Perception perception;
  Jaws jaws;
  PhaseSeconds sampled{};
};

/// Working memory. Nothing in it carries over from one tick into the history of the next.
struct Scratch {
  Scratch(const State& state, const Parameters& parameters, int threads, Simd simd);

  /// Renews what is derived from the parameters.
  void retune(const Parameters& parameters, const Schema& schema, Simd simd);

  std::vector<const DeclaredProcess*> processes;
  View view;
  Grid<Water> next_moisture;

  /// By kind. `outside` holds those that a program has supplied, and is otherwise null.
  std::vector<std::shared_ptr<const Controller>> controllers;
  std::vector<std::shared_ptr<const Controller>> outside;
  std::vector<BandScratch> bands;
  std::vector<ThreadScratch> threads;
  std::vector<Sowing> sowings;
  std::vector<Strike> strikes;
  std::vector<Newborn*> newborns;
  Observation observation;
  /// Whether this tick keeps the history of each store.
  bool itemised = false;
  PhaseClock clock;
};

}  // namespace hollow
