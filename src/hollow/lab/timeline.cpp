#include "hollow/lab/timeline.hpp"

#include <format>

#include "hollow/core/error.hpp"
#include "hollow/io/census_table.hpp"
#include "hollow/io/snapshot.hpp"

namespace hollow {
namespace {

/// A larger valley is replayed only when asked, since a scout would hold a third copy of it.
constexpr int kMostScoutedCells = 1024 * 1024;
constexpr std::size_t kMostTableBytes = std::size_t{4} << 30U;

void replay(World& world, std::int64_t ticks, Keyframes& keyframes) {
  world.step(std::min(ticks, ticks_at_once(world)));
  world.clear_journal();
  keyframes.offer(world);
}

/// Copies a table, unless another program has saved it in its own way since.
void copy_table(const Path& from, const Path& to, std::string_view header) {
  if (!std::filesystem::exists(from)) return;
  const std::string table = read_file(from, kMostTableBytes);
  if (table.starts_with(header)) write_file(to, table);
}

}  // namespace

Timeline::Timeline(World world, std::string stem, std::optional<Path> tables, Notify notify)
    : tip_(std::make_unique<World>(std::move(world))),
      keyframes_(*tip_),
      unscouted_(tip_->state().extent().cells() <= kMostScoutedCells ? last() : 0),
      opened_digest_(unscouted_ > 0 ? tip_->digest() : ""),
      scripted_(tip_->scenario().events.size()),
      stem_(std::move(stem)),
      notify_(std::move(notify)),
      folder_(std::move(tables)) {
  if (folder_) chronicle_.emplace(*folder_);
  keyframes_.offer(*tip_);
}

Json Timeline::chronicle() {
  if (recorder_) recorder_->flush();
  if (chronicle_) return chronicle_->json();
  const Census census = tip_->census();
  return {{"census",
           census_header(census, tip_->parameters()) + census_row(census, tip_->parameters())},
          {"lineages", std::string(kLineagesHeader) + lineages_rows(census)}};
}

std::string Timeline::census_table() {
  if (recorder_) recorder_->flush();
  return folder_ ? read_file(*folder_ / kCensusFile, kMostTableBytes)
                 : chronicle()["census"].get<std::string>();
}

void Timeline::advance(std::int64_t ticks) {
  if (past_) {
    replay(*past_, std::min(ticks, target_.value_or(last()) - past_->tick()), keyframes_);
    if (past_->tick() == target_) target_.reset();
    if (past_->tick() == last()) past_.reset();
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
  target_.reset();
  if (tick == last()) {
    past_.reset();
    return;
  }
  // From before the tick, so that its own ledger is known on arriving.
  const std::int64_t from = std::max<std::int64_t>(0, tick - 1);
  if (!past_ || past_->tick() > tick || past_->tick() < keyframes_.before(from)) {
    past_.reset();
    past_.emplace(keyframes_.restore(from, *tip_));
  }
  if (past_->tick() < tick) target_ = tick;
}

bool Timeline::scout() {
  if (unscouted_ == 0) return false;
  if (!scout_) scout_.emplace(scenario_until(-1), tip_->compute());
  replay(*scout_, unscouted_ - scout_->tick(), keyframes_);
  if (scout_->tick() < unscouted_) return true;
  const bool same = opened_digest_.empty() || scout_->digest() == opened_digest_;
  scout_.reset();
  unscouted_ = 0;
  if (same) return true;
  throw InputError(std::string(kDoesNotRepeat));
}

Scenario Timeline::scenario_until(std::int64_t tick) const {
  Scenario scenario = tip_->scenario();
  while (scenario.events.size() > scripted_ && scenario.events.back().tick > tick)
    scenario.events.pop_back();
  return scenario;
}

void Timeline::branch() {
  if (!past_) return;
  auto world =
      std::make_unique<World>(scenario_until(past_->tick()), past_->state(), tip_->compute());
  keep();
  recorder_.reset();
  own_.reset();
  tip_ = std::move(world);
  past_.reset();
  target_.reset();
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
  Scenario trial = scenario_until(now().tick());
  for (const Event& event : events) trial.events.emplace_back(event).tick = now().tick();
  trial.check();
  for (const Event& event : events) now().check_room_for(event);
  branch();
  if (audit_failure_) throw AuditError(*audit_failure_);
  Recorder& recording = recorder();
  tip_->intervene(events);
  keyframes_.cut(last());
  keyframes_.offer(*tip_);
  recording.amend();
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
  if (own_) {
    own_->reopen(*tip_);
  } else {
    start_folder();
  }
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): either branch leaves it set
  RunFolder& folder = *own_;
  Recorder& recorder = recorder_.emplace(*tip_, folder, notify_);
  recorder.begin();
  recorder.flush();
  chronicle_.emplace(folder.path());
  return recorder;
}

void Timeline::start_folder() {
  const RunFolder& folder = own_.emplace(RunFolder::fresh(stem_), RunFolder::Use::start);
  if (last() > 0) save_snapshot(folder / kOriginFile, *tip_);
  folder.write_scenario(tip_->scenario());
  if (folder_) {
    copy_table(*folder_ / kCensusFile, folder / kCensusFile,
               census_header(tip_->census(), tip_->parameters()));
    copy_table(*folder_ / kLineagesFile, folder / kLineagesFile, kLineagesHeader);
  }
  folder_ = folder.path();
}

}  // namespace hollow
