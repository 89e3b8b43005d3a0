#include "hollow/lab/run_logs.hpp"

#include <format>

#include "hollow/io/census_table.hpp"
#include "hollow/io/life_tables.hpp"

namespace hollow {

RunLogs::RunLogs(const RunFolder& folder, const World& world, const Notify& notify)
    : schedule_(world.parameters().run),
      // An ending between two rows has one of its own, which a longer run does not.
      census_(folder / kCensusFile, census_header(world.census(), world.parameters()),
              [&](std::int64_t tick, bool first) {
                return tick <= world.tick() && (first || tick % schedule_.census_every == 0);
              }),
      lineages_(folder / kLineagesFile, kLineagesHeader,
                [&](std::int64_t tick, bool /*first*/) { return tick <= census_.resumed_at(); }),
      census_tick_(census_.resumed_at()) {
  if (census_tick_ && world.tick() - *census_tick_ > schedule_.census_every) {
    notify(std::format("{} lacks the rows from tick {} to {}", kCensusFile, *census_tick_,
                       world.tick()));
  }
  if (schedule_.log == Log::lives) {
    // A world that has just been founded still has its founders to report.
    const std::int64_t first_new = world.tick() + (world.journal().empty() ? 1 : 0);
    lives_.emplace(folder / kLivesFile, kLivesHeader,
                   [&](std::int64_t tick, bool /*first*/) { return tick < first_new; });
  }
  if (schedule_.follow) {
    paths_.emplace(folder / kPathsFile, kPathsHeader,
                   [&](std::int64_t tick, bool /*first*/) { return tick < world.tick(); });
  }
}

std::int64_t RunLogs::ticks_left(std::int64_t tick) const {
  const std::int64_t census = schedule_.census_every - tick % schedule_.census_every;
  return paths_ ? std::min(census, schedule_.follow_every - tick % schedule_.follow_every) : census;
}

void RunLogs::add_census(const Census& census, const Parameters& parameters) {
  if (census_tick_ >= census.tick) return;
  census_tick_ = census.tick;
  census_.add(census_row(census, parameters));
  lineages_.add(lineages_rows(census));
}

void RunLogs::add_creatures(World& world) {
  if (lives_) lives_->add(lives_rows(world.journal(), world.parameters()));
  world.clear_journal();
  if (paths_ && world.tick() % schedule_.follow_every == 0)
    paths_->add(paths_rows(world, schedule_.follow.value_or(1)));
}

void RunLogs::flush() {
  lineages_.flush();
  census_.flush();
  if (lives_) lives_->flush();
  if (paths_) paths_->flush();
}

void RunLogs::sync() {
  lineages_.sync();
  census_.sync();
  if (lives_) lives_->sync();
  if (paths_) paths_->sync();
}

}  // namespace hollow
