#include "hollow/lab/runs/recorder.hpp"

#include "hollow/core/error.hpp"
#include "hollow/io/png_file.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/io/tables/life_tables.hpp"
#include "hollow/lab/runs/report.hpp"
#include "hollow/render/scene.hpp"

namespace hollow {

Recorder::Recorder(World& world, RunFolder& folder, const Notify& notify, const Stopwatch& watch)
    : world_(world),
      folder_(folder),
      watch_(watch),
      log_(folder.path(), world, notify),
      timer_(world),
      effort_{.first_tick = world.tick(), .first_creature_ticks = world.state().creature_ticks} {}

bool Recorder::begin(const std::function<bool(const World&)>& watch) {
  if (!log_.catch_up(world_, watch)) return false;
  audit(false);
  return true;
}

void Recorder::advance(std::int64_t ticks) {
  world_.step(std::min({ticks, log_.ticks_left(world_.tick()), timer_.ticks_left(world_.tick()),
                        ticks_at_once(world_)}));
  log_.add_creatures(world_);
  if (row_is_due() || is_faulty(world_)) audit(row_is_due());
  if (const double now = watch_.seconds(); now - flushed_ > 0.25) {
    log_.flush();
    flushed_ = now;
  }
  // The end of the run has a snapshot of its own.
  if (world_.tick() != world_.parameters().last_tick() &&
      timer_.due(world_.tick(), watch_.seconds()))
    save();
}

void Recorder::intervene(std::span<const Event> events) {
  world_.intervene(events);
  // In this order, a kill at any moment leaves tables that the newest checkpoint leads to.
  const bool counted = log_.retract(world_.tick());
  log_.add_lives(world_);
  log_.sync();
  folder_.checkpoint_again(world_);
  folder_.write_scenario(world_.scenario());
  log_.add_creatures(world_);
  audit(counted);
  log_.sync();
}

Census Recorder::audit(bool row) {
  const double began = watch_.seconds();
  Census census = world_.census();
  try {
    census.audit();
  } catch (const AuditError&) {
    log_.add_census(census, world_.parameters());
    log_.flush();
    throw;
  }
  if (row) log_.add_census(census, world_.parameters());
  effort_.census_seconds += watch_.seconds() - began;
  return census;
}

void Recorder::save() {
  audit(false);
  const double began = watch_.seconds();
  // The tables reach the disk first, so that they are never behind a checkpoint.
  log_.sync();
  folder_.checkpoint(world_);
  timer_.saved(began, watch_.seconds());
  effort_.saving_seconds += watch_.seconds() - began;
}

Json Recorder::summary(const Census& census) {
  effort_.seconds = watch_.seconds();
  return summary_of(world_, census, effort_);
}

Json Recorder::stop() {
  save();
  return summary(world_.census());
}

Json Recorder::finish() {
  const Census census = audit(true);
  log_.sync();
  save_snapshot(folder_ / kFinalFile, world_);
  write_file(folder_ / kPhylogenyFile, phylogeny_table(world_));
  const Camera camera = Camera::fitting(world_.state().extent().region());
  const Canvas picture = render({world_.state(), world_.parameters()}, camera, world_.workers());
  write_png(folder_ / kPictureFile, picture);
  Json result = summary(census);
  if (has_pages())
    write_file(folder_ / kReportFile, run_report(world_, result, picture, folder_.path()));
  write_file(folder_ / kSummaryFile, json_text(result, 2) + "\n");
  return result;
}

}  // namespace hollow
