#include "hollow/lab/replay/timeline.hpp"

#include <format>
#include <system_error>

#include "hollow/core/error.hpp"
#include "hollow/io/tables/census_table.hpp"
#include "hollow/io/tables/species_tables.hpp"
#include "hollow/lab/audited.hpp"

namespace hollow {
namespace {

/// A larger valley is replayed only when asked, since a scout or an inquest would hold a third copy
/// of it.
constexpr int kMostScoutedCells = 1024 * 1024;

void replay(World& world, std::int64_t ticks) {
  world.step(std::min(ticks, ticks_at_once(world)));
  world.clear_journal();
}

}  // namespace

Timeline::Timeline(World world, std::unique_ptr<Archive> archive)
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
      archive_(std::move(archive)) {
  keyframes_.offer(*tip_);
}

Json Timeline::chronicle() {
  if (std::optional<Json> recorded = archive_->chronicle(last())) return std::move(*recorded);
  const Census census = tip_->census();
  return {
      {"census",
       census_header(census, tip_->parameters()) + census_row(census, tip_->parameters())},
      {"lineages", std::string(kLineagesHeader) + lineages_rows(census)},
      {"species", species_header(tip_->parameters()) + species_rows(census, tip_->parameters())}};
}

std::string Timeline::census_table() {
  const Census census = now().census();
  const Parameters& parameters = now().parameters();
  const std::string header = census_header(census, parameters);
  return header + archive_->census_rows(census.tick, header, parameters.run) +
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
    archive_->advance(*tip_, ticks);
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

std::optional<LifeEvent> Timeline::death_of(std::int64_t id) {
  if (const std::optional<LifeEvent>& seen = now().fate(); seen && seen->id == id)
    deaths_[id] = seen;
  if (const auto known = deaths_.find(id); known != deaths_.end()) return known->second;
  if (!inquest_ && tip_->state().extent().cells() <= kMostScoutedCells)
    inquest_.emplace(id, earliest_, now().tick());
  return std::nullopt;
}

void Timeline::inquire() {
  // Taken out, so that one that throws is not tried for ever.
  std::optional<Inquest> inquest = std::exchange(inquest_, std::nullopt);
  if (!inquest) return;
  deaths_.try_emplace(inquest->id());
  if (inquest->proceed(keyframes_, *tip_)) {
    deaths_[inquest->id()] = inquest->death();
  } else {
    inquest_ = std::move(inquest);
  }
}

void Timeline::forget_from(std::int64_t tick) {
  keyframes_.cut(tick);
  inquest_.reset();
  deaths_.clear();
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
  archive_->close();
  tip_ = std::move(world);
  past_.reset();
  secured_ = last();
  audit_failure_.reset();
  forget_from(last() + 1);
  if (unscouted_ > last()) {
    scout_.reset();
    unscouted_ = last();
    opened_digest_.clear();
  }
  archive_->open(*tip_);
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
    forget_from(last());
    keyframes_.offer(*tip_);
  };
  try {
    archive_->intervene(*tip_, events);
  } catch (const std::system_error&) {
    // The event may have happened, though the disk has refused it.
    renew_keyframe();
    throw;
  }
  renew_keyframe();
}

void Timeline::secure() {
  if (!audit_failure_ && std::exchange(secured_, last()) != last()) archive_->checkpoint();
}

std::string Timeline::complete() {
  if (audit_failure_) throw AuditError(*audit_failure_);
  archive_->complete(*tip_);
  return tip_->digest();
}

void Timeline::keep() {
  if (!audit_failure_) archive_->keep(*tip_);
}

}  // namespace hollow
