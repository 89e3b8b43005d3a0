#pragma once

// A process changes the valley every so many ticks. docs/extending.md shows how to declare one.

#include "hollow/core/declaration.hpp"
#include "hollow/world/state.hpp"

namespace hollow {

struct StepContext;

/// What a process works on. The creatures have moved, and the tick's dead are gone.
class ProcessContext {
 public:
  explicit ProcessContext(const StepContext& step);

  /// Calls `work(band, accounts)` across the threads. It may change only its own band.
  template <class Work>
  void each_band(const Work& work) const {
    workers.each(state.bands.size(), [&](int band) { work(state.bands[band], accounts_of(band)); });
  }

  [[nodiscard]] Accounts& accounts_of(int band) const;

  const Parameters& parameters;
  /// Work on the calling thread enters its flows and deaths in `state.accounts`.
  State& state;
  /// It has the dice, the declared fields and the plants' moves. Its view is out of date.
  const CreatureContext& creatures;
  const Workers& workers;

 private:
  const StepContext& step_;
};

/// A scenario has it if `world.processes` names it. Those due on a tick run in order of name.
struct DeclaredProcess : Declaration {
  /// It runs on each tick that this divides.
  int period = 1;
  /// A trial has no births or deaths, so it leaves out a process that brings or counts them.
  bool in_trials = true;
  void (*run)(const ProcessContext& context) = nullptr;
  /// If given, it runs after the founding and after each event that adds life.
  void (*after_event)(const ProcessContext& context) = nullptr;
};

/// As for a trait, a sense or an action.
bool declare(DeclaredProcess process);
const Catalogue<DeclaredProcess>& declared_processes();

/// Those that `world.processes` names. Throws InputError for a name that nothing declares.
std::vector<const DeclaredProcess*> processes_of(const Parameters& parameters);

}  // namespace hollow
