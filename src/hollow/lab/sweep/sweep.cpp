#include "hollow/lab/sweep/sweep.hpp"

#include <cmath>
#include <format>
#include <ranges>

#include "hollow/core/error.hpp"
#include "hollow/core/numbers/digest.hpp"
#include "hollow/core/text.hpp"
#include "hollow/creatures/heredity/stock.hpp"
#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/lab/run.hpp"
#include "hollow/lab/runs/opening.hpp"
#include "hollow/world/footprint.hpp"
#include "hollow/world/scenario/idle_settings.hpp"

namespace hollow {
namespace {

constexpr std::size_t kMostSweepBytes = std::size_t{16} << 20U;
/// Where a bundle keeps the snapshot from which the runs start. No path is empty.
constexpr const char* kSnapshotKey = "";

bool names_a_file(std::string_view key) {
  return key == "world.map" || key == "world.elevation" || key.ends_with(".stock");
}

bool shapes_the_reading(const Axis& axis) {
  return std::ranges::any_of(axis.keys, [](std::string_view key) {
    return names_a_file(key) || key.ends_with(".like") || key.ends_with(".stock_size");
  });
}

std::string text_of(std::span<const Override> changes) {
  std::string text;
  for (const Override& change : changes)
    text += std::format("{}{} = {}", text.empty() ? "" : ", ", change.key, change.value);
  return text;
}

/// The key of one of a scenario's notices, which read "PLACE: KEY has no effect, since ...".
std::string_view key_noticed(std::string_view notice) {
  const std::string_view head = notice.substr(0, notice.rfind(" has no effect"));
  return head.substr(head.rfind(' ') + 1);
}

/// Finds the keys, of the sweep and of its scenario's file, that act in none of its runs.
class IdleKeys {
 public:
  explicit IdleKeys(const SweepFile& file) {
    for (const std::vector<Axis>* axes : {&file.fixed, &file.axes}) {
      for (const Axis& axis : *axes) {
        for (const std::string& key : axis.keys) {
          suspects_.push_back({key, axis.place, axes == &file.fixed});
        }
      }
    }
  }

  /// Takes the keys that are idle in a scenario as it was read. An axis may yet let them act.
  void suspect_file_of(const Scenario& base) {
    notices_ = base.notices;
    std::erase_if(notices_, [&](std::string_view notice) { return sets(key_noticed(notice)); });
  }

  /// Clears the keys that act in one setting.
  void consider(const Scenario& scenario, const State* state) {
    std::erase_if(notices_, [&](std::string_view notice) {
      return !idleness_of(key_noticed(notice), scenario, state);
    });
    for (Suspect& suspect : suspects_) {
      if (suspect.acts) continue;
      if (only_for_show(suspect.key)) {
        suspect.why =
            suspect.key + " has no effect, since a sweep makes no pictures, logs or checkpoints";
        continue;
      }
      const std::optional<Idleness> idleness = idleness_of(suspect.key, scenario, state);
      suspect.acts = !idleness || (suspect.fixed && idleness->sort != Idleness::Sort::overruled &&
                                   sets(idleness->cause));
      if (idleness) suspect.why = idleness->message;
    }
  }

  /// Empty if every key of the sweep acts.
  [[nodiscard]] std::string complaint() const {
    const auto idle = std::ranges::find(suspects_, false, &Suspect::acts);
    return idle == suspects_.end() ? "" : std::format("{}: {}", idle->place, idle->why);
  }
  [[nodiscard]] const std::vector<std::string>& notices() const { return notices_; }

 private:
  struct Suspect {
    std::string key;
    std::string place;
    bool fixed;
    bool acts = false;
    std::string why;
  };

  [[nodiscard]] bool sets(std::string_view key) const {
    return std::ranges::contains(suspects_, key, &Suspect::key);
  }

  std::vector<Suspect> suspects_;
  std::vector<std::string> notices_;
};

}  // namespace

Sweep Sweep::load(const Path& path) {
  return {path.string(), {{path.string(), read_file(path, kMostSweepBytes)}}};
}

std::string Sweep::bundle() const {
  Json bundle = {{"model", kModelVersion}, {"origin", origin_}};
  for (const auto& [path, bytes] : files_)
    bundle["files"][path] = Json::binary({bytes.begin(), bytes.end()});
  std::string bytes;
  Json::to_msgpack(bundle, bytes);
  return bytes;
}

Sweep Sweep::unbundle(std::string_view bundle) {
  const Json parts = Json::from_msgpack(bundle);
  if (parts.at("model") != kModelVersion) {
    throw InputError(
        std::format("the sweep was planned under model {}, but this worker runs model {}",
                    parts.at("model").dump(), kModelVersion));
  }
  std::map<std::string, std::string> files;
  for (const auto& [path, bytes] : parts.at("files").items())
    files[path].assign(bytes.get_binary().begin(), bytes.get_binary().end());
  return {parts.at("origin"), std::move(files)};
}

Sweep::Sweep(std::string origin, std::map<std::string, std::string> files)
    : origin_(std::move(origin)), files_(std::move(files)), file_(parse_sweep(text(), origin_)) {
  double settings = file_.samples;
  for (const Axis& axis : file_.axes)
    settings *= axis.sampled ? 1 : static_cast<double>(axis.values.size());
  if (const double runs = settings * std::max(1.0, static_cast<double>(file_.seeds.size()));
      runs > kMostRuns) {
    throw InputError(std::format("{}: that is {:.0f} runs, but a sweep makes at most {}", origin_,
                                 runs, kMostRuns));
  }
  settings_ = static_cast<std::int64_t>(settings);
  if (!is_built_in(file_.scenario)) {
    file_.scenario = (Path(origin_).parent_path() / file_.scenario).string();
    at_place(origin_, [&] { open_snapshot(); });
  }
  draw_samples();
  check_settings();
}

FileReader Sweep::reader() {
  return [this](const Path& path, std::size_t most) {
    if (!files_.contains(path.string())) files_.emplace(path.string(), read_file(path, most));
    return files_.at(path.string());
  };
}

Scenario Sweep::load_base(std::span<const Override> changes) {
  std::vector<std::string> varied;
  for (const Axis& axis : file_.axes) varied.append_range(axis.keys);
  return load_base_scenario(file_.scenario, changes, reader(), varied);
}

void Sweep::open_snapshot() {
  std::error_code other;
  const bool saved =
      !files_.contains(file_.scenario) &&
      (file_.scenario.ends_with(".hollow") || std::filesystem::is_directory(file_.scenario, other));
  if (files_.contains(kSnapshotKey)) {
    snapshot_ = std::make_shared<const World>(world_from(files_.at(kSnapshotKey), {.threads = 1}));
  } else if (saved) {
    snapshot_ = std::make_shared<const World>(open_world(
        file_.scenario, {.threads = 1},
        [](const std::string& damage) { throw InputError(damage.substr(0, damage.rfind(';'))); }));
    files_[kSnapshotKey] = snapshot_of(*snapshot_);
  }
  if (snapshot_ && !file_.years && !file_.ticks)
    throw InputError(
        "a sweep from a snapshot needs years or ticks, to say how much further to run");
}

std::vector<Override> Sweep::changes_of(const std::vector<Value>& values, bool founding) const {
  std::vector<Override> changes;
  const auto add = [&](const Axis& axis, Value value) {
    for (const std::string& key : axis.keys) {
      const auto* path = std::get_if<std::string>(&value);
      const bool relative = names_a_file(key) && path != nullptr && !path->empty();
      changes.push_back({key,
                         spelled(relative ? (Path(origin_).parent_path() / *path).string() : value),
                         axis.place});
    }
  };
  for (const Axis& axis : std::span(file_.fixed).first(founding ? file_.fixed.size() : 0))
    add(axis, axis.values.front());
  for (std::size_t axis = 0; axis < values.size(); ++axis) {
    if (shapes_the_reading(file_.axes[axis]) == founding) add(file_.axes[axis], values[axis]);
  }
  return changes;
}

/// Cuts each range into as many strata as there are points, and deals them out at random.
void Sweep::draw_samples() {
  samples_.resize(file_.axes.size());
  if (std::ranges::none_of(file_.axes, &Axis::sampled)) return;
  std::vector<Value> firsts(file_.axes.size());
  std::ranges::transform(file_.axes, firsts.begin(),
                         [](const Axis& axis) { return axis.values.front(); });
  Parameters rows =
      snapshot_ ? snapshot_->parameters() : load_base(changes_of(firsts, true)).parameters;
  for (int place = 0; const Axis& axis : file_.axes) {
    const Dice dice(0, place);
    std::vector<Value>& points = samples_[place++];
    if (!axis.sampled) continue;
    const Setting setting =
        at_place(axis.place, [&] { return setting_of(rows, axis.keys.front()); });
    const bool whole = !setting.takes_fractions();
    // Both ends are checked, though no sample need fall near them.
    for (const Value& end : axis.values)
      at_place(axis.place, [&] { assign(setting, axis.keys.front(), end); });
    const double from = std::get<double>(axis.values[0]);
    const double width = std::get<double>(axis.values[1]) - from + (whole ? 1 : 0);
    auto strata = std::views::iota(0, file_.samples) | std::ranges::to<std::vector>();
    for (int point = 0; point < file_.samples; ++point) {
      const Roll roll = dice.roll(Stream::sweep, point);
      std::swap(strata[point], strata[point + roll.below(0, file_.samples - point)]);
      const double value = from + width * (strata[point] + roll.unit(1)) / file_.samples;
      points.push_back(whole ? Value(static_cast<std::int64_t>(std::floor(value)))
                             : Value(std::stod(std::format("{:.9g}", value))));
    }
  }
}

void Sweep::check_settings() {
  Digest digest;
  const auto note = [&](std::string_view text) {
    const std::array<std::uint64_t, 1> size = {text.size()};
    digest.add(std::as_bytes(std::span(size)));
    digest.add(std::as_bytes(std::span(text)));
  };
  // The 2 was release 0.1's model, and stays so that its folders match.
  note(std::format("2 {} {} {} {}", joined(file_.seeds, ","), number_text(file_.years.value_or(-1)),
                   file_.ticks.value_or(-1), file_.trial));
  if (snapshot_) note(snapshot_->digest() + fingerprint_text(snapshot_->scenario()));
  IdleKeys idle(file_);
  for (std::int64_t run = 0; run < runs(); run += runs() / settings_) {
    const std::vector<Value> values = values_of(run);
    for (std::size_t axis = 0; axis < values.size(); ++axis)
      note(std::format("{}={}", joined(file_.axes[axis].keys, ","), spelled(values[axis])));
    if (snapshot_) {
      parameters_ = snapshot_->parameters();
      note(text_of(changes_of(values, true)));
      idle.consider(scenario_with(*snapshot_, set_events_for(*snapshot_, branch_of(run))),
                    &snapshot_->state());
      footprint_ = footprint_of(snapshot_->state().extent(), snapshot_->state().creatures(),
                                parameters_.kinds);
      continue;
    }
    if (const std::vector<Override> changes = changes_of(values, true);
        !bases_.contains(text_of(changes))) {
      const Scenario& base = bases_[text_of(changes)] = load_base(changes);
      note(fingerprint_text(base));
      note(base.survey_file ? *base.survey_file : "");
      if (run == 0) idle.suspect_file_of(base);
    }
    const Scenario scenario = scenario_of(run);
    const std::span<const Kind> kinds = scenario.parameters.kinds;
    try {
      scenario.check();
      footprint_ =
          std::max(footprint_,
                   footprint_of(scenario.extent(), most_founders(scenario.extent(), kinds), kinds));
    } catch (InputError& error) {
      error.locate(std::format("{}: with {}", origin_, text_of(changes_of(values, false))));
      throw;
    }
    idle.consider(scenario, nullptr);
    if (run == 0) parameters_ = scenario.parameters;
  }
  idle_key_ = idle.complaint();
  notices_ = idle.notices();
  fingerprint_ = digest.text();
}

void Sweep::check_has(std::int64_t run) const {
  if (run < 0 || run >= runs())
    throw InputError(std::format("there is no run {}; the sweep's are 0 to {}", run, runs() - 1));
}

void Sweep::check_keys_act() const {
  if (!idle_key_.empty()) throw InputError(idle_key_);
}

std::vector<Value> Sweep::values_of(std::int64_t run) const {
  std::int64_t rest = run / (runs() / settings_);
  const std::int64_t point = std::exchange(rest, rest / file_.samples) % file_.samples;
  std::vector<Value> values(file_.axes.size());
  for (std::size_t axis = values.size(); axis-- > 0;) {
    const std::vector<Value>& levels = file_.axes[axis].values;
    values[axis] =
        file_.axes[axis].sampled
            ? samples_[axis][point]
            : levels[std::exchange(rest, rest / std::ssize(levels)) % std::ssize(levels)];
  }
  return values;
}

Count Sweep::listed_seed(std::int64_t run) const {
  return file_.seeds.empty() ? Count() : file_.seeds[run % std::ssize(file_.seeds)];
}

std::int64_t Sweep::seed_of(std::int64_t run) const {
  if (const Count seed = listed_seed(run)) return *seed;
  if (!snapshot_) return scenario_of(run).parameters.world.seed;
  Parameters parameters = snapshot_->parameters();
  for (const Event& event : set_events_for(*snapshot_, branch_of(run)))
    event.rehearse(parameters, snapshot_->state().extent());
  return parameters.world.seed;
}

Scenario Sweep::scenario_of(std::int64_t run) const {
  const std::vector<Value> values = values_of(run);
  const Scenario& base = bases_.at(text_of(changes_of(values, true)));
  Scenario scenario = base;
  Parameters& parameters = scenario.parameters;
  const std::vector<Section> sections = sections_of(parameters);
  for (std::size_t place = 0; const Axis& axis : file_.axes) {
    const Value& value = values[place++];
    for (const std::string& key :
         std::span(axis.keys).first(shapes_the_reading(axis) ? 0 : axis.keys.size())) {
      at_place(axis.place, [&] { assign(setting_of(sections, key), key, value); });
      if (key == "run.years") parameters.run.ticks.reset();
    }
  }
  for (std::size_t row = 0; Kind& kind : parameters.kinds)
    pin_genomes_row(kind, genomes_row_of(base.parameters.kinds[row++]));
  parameters.world.seed = listed_seed(run).value_or(parameters.world.seed);
  if (file_.years || file_.ticks) parameters.run.ticks = file_.ticks;
  parameters.run.years = file_.years.value_or(parameters.run.years);
  return scenario;
}

std::vector<Override> Sweep::branch_of(std::int64_t run) const {
  std::vector<Override> changes = changes_of(values_of(run), true);
  std::ranges::move(changes_of(values_of(run), false), std::back_inserter(changes));
  if (const Count seed = listed_seed(run))
    changes.push_back({"world.seed", std::to_string(*seed), origin_});
  return changes;
}

World Sweep::found(std::int64_t run, Compute compute) const {
  check_has(run);
  if (!snapshot_) return World(scenario_of(run), compute);
  World world(snapshot_->scenario(), snapshot_->state(), compute);
  branch(world, set_events_for(world, branch_of(run)), {file_.years, file_.ticks});
  return world;
}

}  // namespace hollow
