#pragma once

// The ways in which the schedule runs a phase, and how each is timed.

#include <utility>

#include "hollow/world/step/step_context.hpp"

namespace hollow {

/// Work on one band, and the phase that its time counts toward.
template <Phase kPhase, auto kWork>
struct Do {};

/// Runs some work back to back on each band, while the band is in the cache. The work may read only
/// its own band, and what no band is writing.
template <Phase... kPhases, auto... kWorks>
void pass(const StepContext& step, Do<kPhases, kWorks>... /*works*/) {
  if (!step.sampled) return step.each_band([&](const Band& band) { (kWorks(step, band), ...); });

  const auto timed = [&](Phase phase, auto work, const Band& band) {
    const Stopwatch watch;
    work(step, band);
    step.thread().sampled[std::to_underlying(phase)] += watch.seconds();
  };
  step.each_band([&](const Band& band) { (timed(kPhases, kWorks, band), ...); });
  for (ThreadScratch& thread : step.scratch.threads) {
    for (const auto place : {std::to_underlying(kPhases)...})
      step.scratch.clock.sampled[place] +=
          std::exchange(thread.sampled[place], 0) / step.workers.threads();
  }
}

/// Runs work on the calling thread.
template <Phase kPhase, auto kWork>
void alone(const StepContext& step, Do<kPhase, kWork> /*work*/) {
  if (!step.sampled) return kWork(step);
  const Stopwatch watch;
  kWork(step);
  step.scratch.clock.sampled[std::to_underlying(kPhase)] += watch.seconds();
}

/// Runs a slow round on each tick that `period` divides. It shares itself out.
template <Phase kPhase, auto kWork>
void every(int period, const StepContext& step, Do<kPhase, kWork> /*work*/) {
  if (step.state.tick % period != 0) return;
  const Stopwatch watch;
  kWork(step);
  step.scratch.clock.exact[std::to_underlying(kPhase)] += watch.seconds();
}

/// Runs each of the scenario's processes that is due.
inline void run_processes(const StepContext& step, bool in_trial) {
  for (const DeclaredProcess* process : step.scratch.processes) {
    if (step.state.tick % process->period != 0 || (in_trial && !process->in_trials)) continue;
    const Stopwatch watch;
    process->run(ProcessContext(step));
    step.scratch.clock.processes[process->name] += watch.seconds();
  }
}

}  // namespace hollow
