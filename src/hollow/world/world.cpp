#include "hollow/world/world.hpp"

#include <algorithm>
#include <cmath>
#include <exception>
#include <format>
#include <ranges>
#include <utility>

#include "hollow/core/error.hpp"
#include "hollow/creatures/heredity/stock.hpp"
#include "hollow/world/event_effects.hpp"
#include "hollow/world/footprint.hpp"
#include "hollow/world/founding.hpp"
#include "hollow/world/process.hpp"
#include "hollow/world/step/schedule.hpp"

namespace hollow {
namespace {

Scenario checked(Scenario scenario) {
  scenario.check();
  for (Kind& kind : scenario.parameters.kinds) pin_genomes_row(kind, genomes_row_of(kind));
  return scenario;
}

Ground ground_of(const Scenario& scenario, const Workers& workers) {
  const Landform& landform = scenario.parameters.terrain;
  const Extent extent = scenario.extent();
  if (!scenario.survey) {
    const Dice dice(scenario.parameters.world.seed, 0);
    return ground_from_relief(landform, seeded_relief(extent, landform.hills, dice, workers),
                              workers);
  }
  if (scenario.survey->map.size() > 0)
    return ground_from_map(landform, scenario.survey->map, workers);
  return ground_from_relief(landform, fitted_relief(scenario.survey->relief, extent, workers),
                            workers);
}

State unfounded(const Scenario& scenario, const Workers& workers) {
  const Extent extent = scenario.extent();
  check_footprint(extent, most_founders(extent, scenario.parameters.kinds),
                  scenario.parameters.kinds);
  return {ground_of(scenario, workers), scenario.parameters, workers};
}

void tell_processes(const StepContext& step) {
  for (const DeclaredProcess* process : step.scratch.processes) {
    if (process->after_event != nullptr) process->after_event(ProcessContext(step));
  }
}

void show_to_observer(const StepContext& step, const Band& band) {
  step.scratch.observation.fill(band.index, step.thread().perception, step.own(band).intents);
}

}  // namespace

int threads_for(const Compute& compute, Extent extent) {
  // A thread with fewer cells than this spends more time in meeting the others than it saves.
  constexpr int kCellsPerThread = 2048;
  if (compute.threads < 0 || compute.threads > kMostThreads) {
    throw InputError(
        std::format("threads is {}, but must be from 1 to {}", compute.threads, kMostThreads));
  }
  const int useful = std::min(Bands(extent, kMostThreads).size(), extent.cells() / kCellsPerThread);
  return compute.threads > 0 ? compute.threads : std::clamp(useful, 1, Workers::cores());
}

World::World(Scenario scenario, Compute compute)
    : scenario_(checked(std::move(scenario))),
      parameters_(scenario_.parameters),
      workers_(threads_for(compute, scenario_.extent())),
      simd_(compute.simd),
      state_(unfounded(scenario_, workers_)),
      scratch_(std::make_unique<Scratch>(state_, parameters_, workers_.threads(), simd_)) {
  scenario_.provenance = {};
  const bool mapped = scenario_.survey && scenario_.survey->plants.size() > 0;
  found(context(), mapped ? &scenario_.survey->plants : nullptr);
  tell_processes(context());
  plan_events(0);
  carry_out_events();
  settle_accounts();
}

World::World(Scenario scenario, State state, Compute compute)
    : scenario_(checked(std::move(scenario))),
      parameters_(scenario_.parameters_at(state.tick)),
      workers_(threads_for(compute, state.extent())),
      simd_(compute.simd),
      state_(std::move(state)) {
  state_.schema = schema_of(parameters_);
  state_.recut(workers_.threads());
  scratch_ = std::make_unique<Scratch>(state_, parameters_, workers_.threads(), simd_);
  plan_events(state_.tick + 1);
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

void World::step(std::int64_t ticks) {
  const Stopwatch watch;
  const auto settle = [&] {
    settle_accounts();
    scratch_->clock.total += watch.seconds();
  };
  try {
    for (; ticks > 0; --ticks) {
      scratch_->itemised = ticks == 1;
      run_tick();
    }
  } catch (...) {
    settle();
    throw;
  }
  settle();
}

StepContext World::context() {
  return {parameters_, state_, *scratch_, workers_, simd_, droughts_};
}

void World::run_tick() {
  const std::int64_t named = state_.next_id;
  ++state_.tick;
  const StepContext tick = context();
  try {
    choose(tick);
  } catch (...) {
    // Controllers run before anything changes, so the tick has not begun.
    --state_.tick;
    for (BandScratch& band : scratch_->bands) band.store_history.clear();
    throw;
  }
  act(tick);
  scenario_.provenance.diverged |=
      scratch_->observation.is_overruled() ||
      std::ranges::any_of(scratch_->outside, [](const auto& one) { return one != nullptr; });
  scratch_->observation.expire();
  if (state_.tick % kPruningPeriod == 0) prune();
  carry_out_events();
  // Counting the herds is not free, so it waits until many have been born.
  if (named >> 16 != state_.next_id >> 16)
    check_footprint(state_.extent(), state_.creatures(), parameters_.kinds);
}

Observation& World::observe() {
  if (!scratch_->observation.is_current()) {
    const Stopwatch watch;
    scratch_->observation.begin(state_.herds);
    look(context(), Do<Phase::decide, show_to_observer>{});
    scratch_->observation.finish();
    scratch_->clock.total += watch.seconds();
  }
  return scratch_->observation;
}

std::optional<EnergyBreakdown> World::breakdown(const Creature& creature) const {
  const int now = state_.band_of(creature);
  for (const int band : {now, now - 1, now + 1}) {
    if (band < 0 || band >= state_.bands.size()) continue;
    if (auto found = scratch_->bands[band].store_history.breakdown(creature, parameters_.kinds,
                                                                   state_.schema, simd_))
      return found;
  }
  return std::nullopt;
}

void World::intervene(std::span<const Event> events) {
  check_room_for(events);
  const std::size_t done = scenario_.events.size();
  auto coming = std::views::iota(done, done + events.size()) | std::ranges::to<std::vector<int>>();
  coming.insert(coming.end(), pending_.rbegin(), pending_.rend());
  // They may be the scenario's own.
  const std::vector<Event> added(events.begin(), events.end());
  scenario_.events.insert(scenario_.events.end(), added.begin(), added.end());
  for (Event& event : std::span(scenario_.events).subspan(done)) {
    event.tick = state_.tick;
    event.by = Author::hand;
  }
  try {
    static_cast<void>(scenario_.rehearsed(parameters_, coming));
  } catch (...) {
    scenario_.events.resize(done);
    throw;
  }
  pending_.assign(coming.rbegin(), coming.rend());
  scratch_->observation.expire();
  carry_out_events();
  settle_accounts();
}

void World::check_room_for(std::span<const Event> events) const {
  std::int64_t added = 0;
  for (const Event& event : events) {
    if (event.type == EventType::add && !event.kind.empty())
      added += std::clamp<std::int64_t>(event.count, 0, kMostCreatures + 1);
  }
  if (added > 0) check_footprint(state_.extent(), state_.creatures() + added, parameters_.kinds);
}

const std::shared_ptr<const Controller>& World::outside_controller(int kind) const {
  return scratch_->outside.at(kind);
}

std::int64_t World::ticks_to_next_event() const {
  return pending_.empty() ? std::numeric_limits<std::int64_t>::max()
                          : scenario_.events[pending_.back()].when(parameters_) - state_.tick;
}

void World::control(std::string_view kind, std::shared_ptr<const Controller> controller) {
  scratch_->outside[row_of(parameters_.kinds, kind)] = std::move(controller);
  scratch_->observation.expire();
  scratch_->retune(parameters_, state_.schema, simd_);
}

void World::follow(std::int64_t id) {
  if (std::exchange(followed_, id) != id) fate_.reset();
}

void World::end_at(std::int64_t tick) {
  scenario_.parameters.run.ticks = parameters_.run.ticks = tick;
}

Weather World::weather() const {
  return weather_of(parameters_.climate, Dice(parameters_.world.seed, state_.tick));
}

PhaseSeconds World::phase_seconds() const { return scratch_->clock.seconds(); }

std::map<std::string_view, double> World::process_seconds() const {
  return scratch_->clock.processes;
}

void World::plan_events(std::int64_t next) {
  for (const int place : scenario_.timetable()) {
    const Event& event = scenario_.events[place];
    if (event.when(parameters_) >= next) {
      pending_.push_back(place);
    } else if (event.type == EventType::drought) {
      droughts_.push_back(event);
    }
  }
  std::ranges::reverse(pending_);
  end_droughts();
}

void World::carry_out_events() {
  std::exception_ptr refusal;
  for (; ticks_to_next_event() == 0; pending_.pop_back()) {
    const int place = pending_.back();
    Event& event = scenario_.events[place];
    try {
      at_place(std::format("event {}, at tick {}, was left out", place + 1, state_.tick),
               [&] { check_room_for({&event, 1}); });
    } catch (const InputError&) {
      // So the scenario still says what happened, and the other events keep their dice.
      event.count = 0;
      refusal = std::current_exception();
    }
    if (event.type == EventType::set) {
      const Parameters before = parameters_;
      event.rehearse(parameters_, state_.extent());
      state_.schema = schema_of(parameters_);
      follow_change(context(), before, event.key);
      scratch_->retune(parameters_, state_.schema, simd_);
    }
    if (event.type == EventType::drought) droughts_.push_back(event);
    carry_out(context(), event, place);
    if (event.type == EventType::add) tell_processes(context());
  }
  end_droughts();
  if (refusal) std::rethrow_exception(refusal);
}

void World::end_droughts() {
  std::erase_if(droughts_, [&](const Event& drought) {
    return drought.when(parameters_) + drought.lasts <= state_.tick;
  });
}

void World::settle_accounts() {
  for (BandScratch& band : scratch_->bands) {
    state_.accounts.absorb(band.accounts);
    state_.creature_ticks += std::exchange(band.creature_ticks, 0);
  }
  state_.taxonomy.take_in(state_.accounts.encounters);
  std::vector<LifeEvent>& life_events = state_.accounts.life_events;
  std::ranges::sort(life_events, {}, &LifeEvent::order);
  state_.phylogeny.record(life_events);
  for (const LifeEvent& life_event : life_events) {
    if (life_event.id == followed_ && life_event.death) fate_ = life_event;
  }
  if (parameters_.run.log == Log::lives) {
    journal_.append_range(life_events);
  }
  life_events.clear();
}

void World::prune() {
  const Stopwatch watch;
  settle_accounts();
  state_.phylogeny.prune();
  state_.phylogeny.split_lineages(state_.schema.anatomies, parameters_.world.lineage_distance);
  scratch_->clock.exact[std::to_underlying(Phase::lineage)] += watch.seconds();
}

}  // namespace hollow
