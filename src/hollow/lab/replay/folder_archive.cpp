#include "hollow/lab/replay/folder_archive.hpp"

#include <format>
#include <fstream>

#include "hollow/io/snapshot.hpp"
#include "hollow/io/tables/census_table.hpp"
#include "hollow/io/tables/species_tables.hpp"

namespace hollow {
namespace {

/// The rows of a table that a longer run than `tick` has before it, with one due `every` so many
/// ticks. A table that another program has saved in its own way has none.
std::string rows_before(std::int64_t tick, const Path& table, std::string_view header, int every) {
  std::string text;
  std::ifstream rows(table, std::ios::binary);
  std::string row;
  if (!std::getline(rows, row) || row + '\n' != header) return text;
  for (std::optional<std::int64_t> first; std::getline(rows, row) && !rows.eof();) {
    const std::int64_t own = tick_of_row(row);
    if (own < 0 || own >= tick) break;
    first = first.value_or(own);
    if (own == first || own % every == 0) text += row + '\n';
  }
  return text;
}

}  // namespace

FolderArchive::FolderArchive(std::string stem, std::optional<Path> tables, Notify notify)
    : stem_(std::move(stem)), notify_(std::move(notify)), folder_(std::move(tables)) {
  if (folder_) chronicle_.emplace(*folder_);
}

void FolderArchive::close() {
  recorder_.reset();
  own_.reset();
}

void FolderArchive::intervene(World& tip, std::span<const Event> events) {
  recorder(tip).intervene(events);
  // The rows of this tick have been written again.
  chronicle_.emplace(location());
}

void FolderArchive::checkpoint() {
  if (recorder_) recorder_->save();
}

void FolderArchive::keep(World& tip) {
  if (!recorder_ || !own_) return;
  tip.end_at(tip.tick());
  own_->write_scenario(tip.scenario());
  recorder_->finish();
  recorder_.reset();
  notify_(std::format("the history up to tick {} is saved in {}", tip.tick(), location()));
}

void FolderArchive::complete(World& tip) {
  if (!folder_ || !is_complete(*folder_, tip)) open(tip);
  keep(tip);
}

std::optional<Json> FolderArchive::chronicle(std::int64_t until) {
  if (recorder_) recorder_->flush();
  if (!chronicle_) return std::nullopt;
  return chronicle_->json(until);
}

std::string FolderArchive::census_rows(std::int64_t before, std::string_view header,
                                       const RunParameters& run) {
  if (recorder_) recorder_->flush();
  return folder_ ? rows_before(before, *folder_ / kCensusFile, header, run.census_every) : "";
}

Recorder& FolderArchive::recorder(World& tip) {
  if (recorder_) return *recorder_;
  RunFolder& folder = own_ ? *own_ : start_folder(tip);
  Recorder& recorder = recorder_.emplace(tip, folder, notify_);
  recorder.begin();
  recorder.flush();
  chronicle_.emplace(folder.path());
  return recorder;
}

RunFolder& FolderArchive::start_folder(const World& tip) {
  RunFolder& folder = own_.emplace(RunFolder::fresh(stem_), RunFolder::Use::start);
  if (tip.tick() > 0) save_snapshot(folder / kOriginFile, tip);
  folder.write_scenario(tip.scenario());
  if (folder_) {
    const Parameters& parameters = tip.parameters();
    const auto carry_over = [&](std::string_view name, std::string_view header, int every) {
      write_file(folder / name,
                 std::string(header) + rows_before(tip.tick(), *folder_ / name, header, every));
    };
    const int every = parameters.run.census_every;
    carry_over(kCensusFile, census_header(census_of_nobody(parameters), parameters), every);
    carry_over(kLineagesFile, kLineagesHeader, every);
    if (tip.state().schema.uses(kTaxonomyProcess)) {
      carry_over(kSpeciesFile, species_header(parameters), every);
      carry_over(kFoodWebFile, kFoodWebHeader, 1);
      carry_over(kNewsFile, kNewsHeader, 1);
    }
  }
  folder_ = folder.path();
  return folder;
}

}  // namespace hollow
