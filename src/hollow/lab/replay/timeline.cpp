#include "hollow/lab/replay/timeline.hpp"

#include <format>
#include <fstream>

#include "hollow/core/error.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/io/tables/census_table.hpp"

namespace hollow {
namespace {

/// A larger valley is replayed only when asked, since a scout would hold a third copy of it.
constexpr int kMostScoutedCells = 1024 * 1024;
void replay(World& world, std::int64_t ticks) {
  world.step(std::min(ticks, ticks_at_once(world)));
  world.clear_journal();
}

/// The rows of a table that a longer run than `tick` has before it. A table that another program
/// has saved in its own way has none.
std::string rows_before(std::int64_t tick, const Path& table, std::string_view header,
                        const RunParameters& run) {
  std::string text(header);
  std::ifstream rows(table, std::ios::binary);
  std::string row;
  if (!std::getline(rows, row) || row + '\n' != header) return text;
  for (std::optional<std::int64_t> first; std::getline(rows, row) && !rows.eof();) {
    const std::int64_t own = tick_of_row(row);
    if (own < 0 || own >= tick) break;
    first = first.value_or(own);
    if (own == first || own % run.census_every == 0) text += row + '\n';
  }
  return text;
}

}  // namespace

Timeline::Timeline(World world, std::string stem, std::optional<Path> tables, Notify notify)
    : tip_(std::make_unique<World>(std::move(world))),
      keyframes_(*tip_),
      unscouted_(tip_->state().extent().cells() <= kMostScoutedCells &&
                         !tip_->scenario().provenance.diverged
                     ? last()
                     : 0),
      opened_digest_(unscouted_ > 0 ? tip_->digest() : ""),
      opened_scenario_(tip_->scenario()),
      earliest_(tip_->scenario().provenance.diverged ? last() : 0),
      secured_(last()),
      stem_(std::move(stem)),
      notify_(std::move(notify)),
      folder_(std::move(tables)) {
  if (folder_) chronicle_.emplace(*folder_);
  keyframes_.offer(*tip_);
}

Json Timeline::chronicle() {
  if (recorder_) recorder_->flush();
  if (chronicle_) return chronicle_->json(last());
  const Census census = tip_->census();
  return {{"census",
           census_header(census, tip_->parameters()) + census_row(census, tip_->parameters())},
          {"lineages", std::string(kLineagesHeader) + lineages_rows(census)}};
}

std::string Timeline::census_table() {
  if (recorder_) recorder_->flush();
  const Census census = now().census();
  const Parameters& parameters = now().parameters();
  const std::string header = census_header(census, parameters);
  return (folder_ ? rows_before(census.tick, *folder_ / kCensusFile, header, parameters.run)
                  : header) +
         census_row(census, parameters);
}

World Timeline::as_shown() {
  World world(scenario_until(now().tick()), now().state(), tip_->compute());
  world.end_at(world.tick());
  return world;
}

void Timeline::check_arrived() const {
  if (target_)
    throw InputError(std::format(
        "the valley is still replaying to tick {}; try again once it is there", *target_));
}

void Timeline::advance(std::int64_t ticks) {
  if (past_) {
    replay(*past_, std::min(ticks, target_.value_or(last()) - past_->tick()));
    if (past_->tick() == target_) target_.reset();
    if (past_->tick() == last()) {
      past_.reset();
    } else {
      keyframes_.offer(*past_);
    }
    return;
  }
  if (audit_failure_) throw AuditError(*audit_failure_);
  try {
    recorder().advance(ticks);
  } catch (const AuditError& error) {
    audit_failure_ = error.what();
    throw;
  }
  keyframes_.offer(*tip_);
}

void Timeline::seek(std::int64_t tick) {
  tick = std::clamp<std::int64_t>(tick, 0, last());
  if (tick < earliest_) throw InputError(std::string(kDoesNotRepeat));
  target_.reset();
  if (tick == last()) {
    past_.reset();
    return;
  }
  // From before the tick, so that its own ledger is known on arriving.
  const std::int64_t from = std::max(earliest_, tick - 1);
  if (!past_ || past_->tick() > tick || past_->tick() < keyframes_.before(from)) {
    past_.reset();
    past_.emplace(keyframes_.restore(from, *tip_));
  }
  if (past_->tick() < tick) target_ = tick;
}

bool Timeline::scout() {
  if (unscouted_ == 0) return false;
  if (!scout_) scout_.emplace(opened_scenario_, tip_->compute());
  replay(*scout_, unscouted_ - scout_->tick());
  if (scout_->tick() < unscouted_) {
    keyframes_.offer(*scout_);
    return true;
  }

  const bool same = opened_digest_.empty() || scout_->digest() == opened_digest_;
  scout_.reset();
  const std::int64_t opened = std::exchange(unscouted_, 0);
  if (same) return true;
  earliest_ = opened;
  if (past_) seek(std::max(earliest_, target_.value_or(past_->tick())));
  throw InputError(std::string(kDoesNotRepeat));
}

Scenario Timeline::scenario_until(std::int64_t tick) const {
  Scenario scenario = tip_->scenario();
  scenario.forget_changes_after(tick);
  return scenario;
}

void Timeline::branch() {
  check_arrived();
  if (!past_) return;
  auto world =
      std::make_unique<World>(scenario_until(past_->tick()), past_->state(), tip_->compute());
  keep();
  recorder_.reset();
  own_.reset();
  tip_ = std::move(world);
  past_.reset();
  secured_ = last();
  audit_failure_.reset();
  keyframes_.cut(last() + 1);
  if (unscouted_ > last()) {
    scout_.reset();
    unscouted_ = last();
    opened_digest_.clear();
  }
  recorder();
}

void Timeline::intervene(std::span<const Event> events) {
  check_arrived();
  Scenario trial = scenario_until(now().tick());
  for (const Event& event : events) trial.events.emplace_back(event).tick = now().tick();
  trial.check();
  now().check_room_for(events);
  branch();
  if (audit_failure_) throw AuditError(*audit_failure_);
  const auto renew_keyframe = [&] {
    keyframes_.cut(last());
    keyframes_.offer(*tip_);
  };
  try {
    recorder().intervene(events);
  } catch (const std::system_error&) {
    // The event may have happened, though the disk has refused it.
    renew_keyframe();
    throw;
  }
  renew_keyframe();
  chronicle_.emplace(folder_.value_or(Path()));
}

void Timeline::secure() {
  if (recorder_ && !audit_failure_ && std::exchange(secured_, last()) != last()) recorder_->save();
}

std::string Timeline::complete() {
  if (audit_failure_) throw AuditError(*audit_failure_);
  if (!folder_ || !is_complete(*folder_, *tip_)) recorder();
  keep();
  return tip_->digest();
}

void Timeline::keep() {
  if (!recorder_ || !own_ || audit_failure_) return;
  tip_->end_at(last());
  own_->write_scenario(tip_->scenario());
  recorder_->finish();
  recorder_.reset();
  notify_(std::format("the history up to tick {} is saved in {}", last(), own_->path().string()));
}

Recorder& Timeline::recorder() {
  if (recorder_) return *recorder_;
  if (!own_) start_folder();
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): it is set by now
  RunFolder& folder = *own_;
  Recorder& recorder = recorder_.emplace(*tip_, folder, notify_);
  recorder.begin();
  recorder.flush();
  chronicle_.emplace(folder.path());
  return recorder;
}

void Timeline::start_folder() {
  RunFolder& folder = own_.emplace(RunFolder::fresh(stem_), RunFolder::Use::start);
  if (last() > 0) save_snapshot(folder / kOriginFile, *tip_);
  folder.write_scenario(tip_->scenario());
  if (folder_) {
    const Parameters& parameters = tip_->parameters();
    for (const auto& [name, header] :
         {std::pair(kCensusFile, census_header(census_of_nobody(parameters), parameters)),
          {kLineagesFile, std::string(kLineagesHeader)}}) {
      write_file(folder / name, rows_before(last(), *folder_ / name, header, parameters.run));
    }
  }
  folder_ = folder.path();
}

}  // namespace hollow
