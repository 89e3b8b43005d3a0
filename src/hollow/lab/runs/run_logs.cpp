#include "hollow/lab/runs/run_logs.hpp"

#include <format>

#include "hollow/io/tables/census_table.hpp"
#include "hollow/io/tables/life_tables.hpp"
#include "hollow/io/tables/species_tables.hpp"
#include "hollow/lab/audited.hpp"

namespace hollow {

RunLogs::RunLogs(const Path& folder, const World& world, const Notify& notify)
    : schedule_(world.parameters().run),
      census_(folder / kCensusFile,
              census_header(census_of_nobody(world.parameters()), world.parameters()), world.tick(),
              TableLog::Repeats::must_match),
      lineages_(folder / kLineagesFile, kLineagesHeader, world.tick(),
                TableLog::Repeats::are_skipped),
      reached_(std::max(world.tick(), last_saved_tick(folder))) {
  const std::optional<std::int64_t> counted = census_.last_tick();
  if (counted && world.tick() - *counted > schedule_.census_every)
    notify(
        std::format("{} lacks the rows from tick {} to {}", kCensusFile, *counted, world.tick()));
  // In release 0.1, a viewer's row could be from before an event that the snapshot has.
  if (counted >= world.tick() && world.scenario().provenance.first_model < kModelVersion)
    census_tick_ = world.tick();
  if (schedule_.log == Log::lives) {
    // A world that has just been founded still has its founders to report.
    lives_.emplace(folder / kLivesFile, kLivesHeader,
                   world.tick() + (world.journal().empty() ? 1 : 0),
                   TableLog::Repeats::are_skipped);
  }
  if (schedule_.follow)
    paths_.emplace(folder / kPathsFile, kPathsHeader, world.tick(), TableLog::Repeats::are_skipped);
  if (world.state().schema.uses(kTaxonomyProcess)) taxonomy_.emplace(folder, world);
  for (const TableLog* table : tables())
    reached_ = std::max(reached_, table->last_tick().value_or(0));
}

std::vector<TableLog*> RunLogs::tables() {
  std::vector tables = {&lineages_, &census_};
  if (lives_) tables.push_back(&*lives_);
  if (paths_) tables.push_back(&*paths_);
  if (taxonomy_)
    tables.append_range(std::array{&taxonomy_->species, &taxonomy_->food_web, &taxonomy_->news});
  return tables;
}

bool RunLogs::catch_up(World& world, const std::function<bool(const World&)>& watch) {
  while (true) {
    add_creatures(world);
    if (census_is_due(world.tick()) || census_.last_tick() == world.tick())
      add_census(world.census(), world.parameters());
    if (world.tick() >= reached_) return true;
    if (!watch(world)) return false;
    world.step(std::min({reached_ - world.tick(), ticks_left(world.tick()), ticks_at_once(world)}));
  }
}

std::int64_t RunLogs::ticks_left(std::int64_t tick) const {
  std::int64_t left = schedule_.census_every - tick % schedule_.census_every;
  if (paths_) left = std::min(left, schedule_.follow_every - tick % schedule_.follow_every);
  return taxonomy_ ? std::min(left, taxonomy_->ticks_left(tick)) : left;
}

void RunLogs::add_census(const Census& census, const Parameters& parameters) {
  if (std::exchange(census_tick_, census.tick) == census.tick) return;
  // An ending between two rows has one of its own, which gives way to those of a longer run.
  if (const std::optional<std::int64_t> last = census_.last_tick();
      last && *last < census.tick && *last % schedule_.census_every != 0 &&
      last != census_.first_tick()) {
    census_.retract(*last);
    lineages_.retract(*last);
    if (taxonomy_) taxonomy_->species.retract(*last);
  }
  census_.add(census_row(census, parameters));
  lineages_.add(lineages_rows(census));
  if (taxonomy_) taxonomy_->species.add(species_rows(census, parameters));
}

void RunLogs::add_lives(World& world) {
  if (lives_) lives_->add(lives_rows(world.journal(), world.parameters()));
  world.clear_journal();
  if (taxonomy_) taxonomy_->add_events(world);
}

void RunLogs::add_creatures(World& world) {
  add_lives(world);
  if (paths_ && world.tick() % schedule_.follow_every == 0 &&
      std::exchange(paths_tick_, world.tick()) != world.tick()) {
    paths_->add(paths_rows(world, schedule_.follow.value_or(1)));
  }
}

bool RunLogs::retract(std::int64_t tick) {
  const bool counted = census_.last_tick() == tick;
  census_.retract(tick);
  lineages_.retract(tick);
  if (taxonomy_) taxonomy_->species.retract(tick);
  if (paths_) paths_->retract(tick);
  census_tick_ = paths_tick_ = -1;
  return counted;
}

void RunLogs::flush() { std::ranges::for_each(tables(), &TableLog::flush); }

void RunLogs::sync() { std::ranges::for_each(tables(), &TableLog::sync); }

}  // namespace hollow
