#include "hollow/lab/sweep/sweep_tables.hpp"

#include <cmath>
#include <format>
#include <map>
#include <utility>

#include "hollow/core/text.hpp"
#include "hollow/io/tables/csv.hpp"
#include "hollow/lab/estimate.hpp"
#include "hollow/lab/runs/report.hpp"
#include "hollow/lab/runs/run_folder.hpp"

namespace hollow {
namespace {

/// An axis with more levels than this is charted in kBins equal stretches.
constexpr std::size_t kMostLevels = 12;
constexpr int kBins = 6;
constexpr std::size_t kFlushBytes = 1 << 20;

std::optional<double> number_of(const Value& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
  const auto* number = std::get_if<double>(&value);
  return number != nullptr ? std::optional(*number) : std::nullopt;
}

std::string label_of(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  return text != nullptr ? *text : spelled(value);
}

/// The values that share one point of a chart. Those that are not numbers count up from 0.
struct Level {
  double from;
  double to;
  /// Empty for a stretch.
  std::string label;

  auto operator<=>(const Level&) const = default;
};

class Levels {
 public:
  explicit Levels(const Axis& axis)
      : numeric_(std::ranges::all_of(
            axis.values, [](const Value& value) { return number_of(value).has_value(); })),
        sampled_(axis.sampled),
        binned_(numeric_ && (axis.sampled || axis.values.size() > kMostLevels)) {
    for (const Value& value : axis.values) {
      least_ = std::min(least_, number_of(value).value_or(0));
      most_ = std::max(most_, number_of(value).value_or(0));
      if (!numeric_) places_.emplace(value, places_.size());
    }
  }

  [[nodiscard]] bool numeric() const { return numeric_; }

  [[nodiscard]] Level of(const Value& value) const {
    const double number = numeric_ ? number_of(value).value_or(0) : places_.at(value);
    const bool whole = sampled_ && std::holds_alternative<std::int64_t>(value);
    const double span = most_ - least_ + (whole ? 1 : 0);
    if (!binned_ || span == 0 || (whole && span <= kMostLevels))
      return {number, number, label_of(value)};
    const double bin = std::clamp(std::floor((number - least_) * kBins / span), 0.0, kBins - 1.0);
    const double from = least_ + span * bin / kBins;
    const double to = least_ + span * (bin + 1) / kBins;
    return whole ? Level{std::ceil(from), std::ceil(to) - 1, ""} : Level{from, to, ""};
  }

 private:
  bool numeric_;
  bool sampled_;
  bool binned_;
  double least_ = std::numeric_limits<double>::max();
  double most_ = std::numeric_limits<double>::lowest();
  std::map<Value, double> places_;
};

}  // namespace

SweepTables::SweepTables(const Sweep& sweep, Path folder)
    : sweep_(sweep),
      folder_(std::move(folder)),
      columns_(findings_of(sweep)),
      results_(folder_ / kResultsFile),
      census_(folder_ / kCensusFile) {
  std::string settings = "run,";
  for (const Axis& axis : sweep.file().axes) {
    for (const std::string& key : axis.keys) settings += csv_field(key) + ',';
  }
  waiting_census_ =
      settings + "seed," + census_header(census_of_nobody(sweep.parameters()), sweep.parameters());
  waiting_results_ = settings + "seed,status,tick,";
  for (const Finding& column : columns_) waiting_results_ += csv_field(column.name()) + ',';
  waiting_results_ += "digest,error,model\n";
}

void SweepTables::add(const RunRecord& record) {
  std::string settings = std::format("{},", record.run);
  for (std::size_t axis = 0; const Value& value : sweep_.values_of(record.run)) {
    const std::string field =
        (number_of(value) ? label_of(value) : csv_field(label_of(value))) + ',';
    for (std::size_t key = sweep_.file().axes[axis++].keys.size(); key > 0; --key)
      settings += field;
  }
  settings += std::format("{},", sweep_.seed_of(record.run));

  const bool finished = record.error.empty();
  waiting_results_ += std::format("{}{},{},", settings, finished ? "done" : "failed", record.tick);
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    if (finished)
      CensusValue{record.findings.at(column), columns_[column].value.decimals}.append_to(
          waiting_results_);
    waiting_results_ += ',';
  }
  waiting_results_ +=
      std::format("{},{},{}\n", record.digest, csv_field(record.error), record.model);
  for (std::string_view rows = record.census; !rows.empty();) {
    const std::string_view row = rows.substr(0, std::min(rows.find('\n'), rows.size() - 1) + 1);
    waiting_census_.append(settings).append(row);
    rows.remove_prefix(row.size());
  }
  if (finished) finished_.emplace_back(record.run, record.findings);
  if (!finished) failed_.push_back(record.run);
  if (waiting_census_.size() > kFlushBytes) flush();
}

void SweepTables::flush() {
  if (writing_.valid()) writing_.get();
  writing_ = std::async(std::launch::async, [this, results = std::exchange(waiting_results_, {}),
                                             census = std::exchange(waiting_census_, {})] {
    results_.write(results);
    census_.write(census);
  });
  waiting_census_.reserve(2 * kFlushBytes);
}

/// Past the last axis, it puts all the runs at one level.
Json SweepTables::effect_of(std::size_t axis) const {
  const Axis whole{{"all runs"}, {""}};
  const bool real = axis < sweep_.file().axes.size();
  const Axis& varied = real ? sweep_.file().axes[axis] : whole;
  const Levels levels(varied);
  struct Group {
    std::vector<const std::vector<double>*> finished;
    int failed = 0;
  };
  std::map<Level, Group> groups;
  const auto group_of = [&](std::int64_t run) -> Group& {
    return groups[levels.of(real ? sweep_.values_of(run)[axis] : whole.values[0])];
  };
  for (const auto& [run, findings] : finished_) group_of(run).finished.push_back(&findings);
  for (const std::int64_t run : failed_) ++group_of(run).failed;

  Json effect = {{"key", joined(varied.keys)},
                 {"numeric", levels.numeric()},
                 {"levels", Json::array()},
                 {"outcomes", Json::object()}};
  for (const auto& [level, group] : groups) {
    effect["levels"].push_back(
        {{"from", level.from}, {"to", level.to}, {"label", level.label}, {"failed", group.failed}});
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      std::vector<double> values;
      for (const std::vector<double>* findings : group.finished) {
        if (!std::isnan((*findings)[column])) values.push_back((*findings)[column]);
      }
      const Estimate estimate =
          columns_[column].measure == "survived" ? share_estimate(values) : estimate_of(values);
      Json& outcome = effect["outcomes"][columns_[column].name()];
      outcome["runs"].push_back(values.size());
      outcome["mean"].push_back(values.empty() ? Json() : Json(estimate.mean));
      // No outcome can be below zero.
      const bool barred = values.size() > 1 && estimate.has_interval();
      outcome["low"].push_back(barred ? Json(std::max(estimate.low, 0.0)) : Json());
      outcome["high"].push_back(barred ? Json(estimate.high) : Json());
    }
  }
  return effect;
}

void SweepTables::commit(const Json& summary) {
  flush();
  writing_.get();
  // Someone may have worked in the table.
  if (const Path old = folder_ / kResultsFile;
      std::filesystem::exists(old) &&
      read_file(old, kAnySize) != read_file(results_.partial(), kAnySize)) {
    keep_copy(old, "earlier");
  }
  census_.commit();
  results_.commit();
  if (!has_pages()) return;
  Json data = {{"of", "sweep"},
               {"name", std::filesystem::canonical(folder_).filename().string()},
               {"runs", summary["runs"]},
               {"failed", summary["failed"]},
               {"failures", summary["failures"]},
               {"sweep", sweep_.text()},
               {"groups", Json::array()}};
  for (const Finding& column : columns_) {
    Json& groups = data["groups"];
    if (groups.empty() || groups.back()["title"] != column.measure)
      groups.push_back({{"title", column.measure}});
    groups.back()["members"].push_back(
        {{"label", column.of.empty() ? column.name() : column.of}, {"outcome", column.name()}});
  }
  for (std::size_t axis = 0; axis < std::max<std::size_t>(1, sweep_.file().axes.size()); ++axis)
    data["effects"].push_back(effect_of(axis));
  write_file(folder_ / kReportFile, report_page(data));
}

}  // namespace hollow
