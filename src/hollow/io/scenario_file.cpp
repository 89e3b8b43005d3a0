#include "hollow/io/scenario_file.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
#include "hollow/creatures/heredity/stock.hpp"
#include "hollow/io/base64.hpp"
#include "hollow/io/raster/elevation_file.hpp"
#include "hollow/io/scenario/map_file.hpp"
#include "hollow/io/scenario/scenario_rows.hpp"
#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/world/scenario/idle_settings.hpp"

namespace hollow {
namespace {

constexpr std::array kBuiltIn = {
#include "built_in_scenarios.inc"
};

void assign_entry(const Setting& setting, const Entry& entry) {
  if (setting.allowed.list && entry.names) return assign(setting, entry.key, *entry.names);
  if (!entry.value) {
    throw InputError(
        std::format("{} is {}, but must be {}", entry.key, entry.found, allowed_by(setting)));
  }
  assign(setting, entry.key, *entry.value);
}

int model_in(const Entry& entry) {
  int model = 0;
  assign_entry({"model", &model, between(1, 1e9)}, entry);
  if (model > kModelVersion) {
    throw InputError(std::format("model is {}, but this release runs model {}; use a newer release",
                                 model, kModelVersion));
  }
  return model;
}

/// Tables that only hold other tables, or hold nothing, set nothing.
bool sets_nothing(const Entry& entry, std::span<const Section> sections) {
  const auto is_section = [&](const std::string& name) {
    return std::ranges::contains(sections, name, &Section::name);
  };
  if (entry.found == kEmptyTable)
    return entry.key == "species" || entry.key == "kinds" || is_section(entry.key);
  return entry.key.ends_with(kLike) &&
         (entry.key.starts_with("species.") || entry.key.starts_with("kinds.")) &&
         is_section(entry.key.substr(0, entry.key.size() - kLike.size()));
}

std::map<std::string, std::string> genomes_rows_of(const Parameters& parameters) {
  std::map<std::string, std::string> rows;
  for (const Kind& kind : parameters.kinds) rows[kind.name] = genomes_row_of(kind);
  return rows;
}

/// Returns the entries that changed a value.
std::vector<Entry> apply_file(std::span<const Entry> entries, Parameters& parameters) {
  add_rows(entries, parameters);
  const std::vector<Section> sections = sections_of(parameters);
  std::map<std::string, std::string> unscaled = genomes_rows_of(parameters);
  std::vector<Entry> changes;
  int model = kModelVersion;
  for (const Entry& entry : entries) {
    at_place(entry.place, [&] {
      if (entry.key == "model") {
        model = model_in(entry);
      } else if (!sets_nothing(entry, sections)) {
        const Setting setting = setting_of(sections, entry.key);
        const std::optional<Value> before = value_of(setting);
        assign_entry(setting, entry);
        if (value_of(setting) != before) changes.push_back(entry);
      }
    });
  }
  // Up to model 2, a file's own row never scaled its genomes.
  if (model <= 2) unscaled = genomes_rows_of(parameters);
  for (Kind& kind : parameters.kinds) pin_genomes_row(kind, unscaled[kind.name]);
  return changes;
}

/// Returns the overrides as entries.
std::vector<Entry> apply_overrides(std::span<const Override> overrides, Parameters& parameters) {
  std::vector<Entry> entries;
  for (const Override& change : overrides) {
    entries.push_back(
        {change.key, toml_value(change.value).value_or(change.value), "", change.origin});
  }
  add_rows(entries, parameters);
  const std::vector<Section> sections = sections_of(parameters);
  std::map<std::string, std::string> unscaled = genomes_rows_of(parameters);
  for (std::size_t place = 0; place < overrides.size(); ++place) {
    const Override& change = overrides[place];
    if (sets_nothing(entries[place], sections)) continue;
    at_place(change.origin, [&] {
      const Setting setting = setting_of(sections, change.key);
      assign(setting, change.key, change.value_for(setting));
    });
    if (change.key == "run.years") parameters.run.ticks.reset();
  }
  for (Kind& kind : parameters.kinds) pin_genomes_row(kind, unscaled[kind.name]);
  return entries;
}

Event event_of(const EventEntries& table) {
  Event event;
  std::array<Section, 1> sections = {{{"events", event.settings()}}};
  const auto given = [&](std::string_view key) {
    return std::ranges::contains(table.entries, key, &Entry::key);
  };
  for (const Entry& entry : table.entries) {
    at_place(entry.place, [&] {
      if (entry.key != "events.value") return assign_entry(setting_of(sections, entry.key), entry);
      if (!entry.value)
        throw InputError(
            std::format("events.value is {}, but must be a number or text", entry.found));
      event.value = entry.value;
    });
  }
  at_place(table.place, [&] {
    if (!given("events.type")) {
      throw InputError(std::format("the event needs a type: {}",
                                   allowed_by(setting_of(sections, "events.type"))));
    }
    if (given("events.tick") == given("events.year"))
      throw InputError("the event needs either a tick or a year");
  });
  for (const Entry& entry : table.entries) {
    if (event.reads(entry.key.substr(entry.key.find('.') + 1))) continue;
    throw InputError(std::format("{}: {} means nothing to an event of type \"{}\"", entry.place,
                                 entry.key, kEventNames[std::to_underlying(event.type)]));
  }
  return event;
}

/// The place of the last entry whose key a message names.
std::string place_named_in(std::string_view message, std::span<const Entry> entries,
                           const std::string& otherwise) {
  for (const Entry& entry : std::views::reverse(entries)) {
    if (message.contains(entry.key)) return entry.place;
  }
  return otherwise;
}

void read_survey(Scenario& scenario, std::span<const Entry> entries, const SurveyReader& read,
                 bool from_disk) {
  const WorldParameters& world = scenario.parameters.world;
  if (world.map.empty() == world.elevation.empty()) return;
  const bool mapped = !world.map.empty();
  const std::string& path = mapped ? world.map : world.elevation;
  const std::string key = mapped ? "world.map" : "world.elevation";
  const bool is_inline = path.starts_with(kInlineFile);
  auto bytes = at_place(std::format("{}: {}", place_named_in(key, entries, ""), key), [&] {
    return is_inline ? from_base64(std::string_view(path).substr(kInlineFile.size())) : read(path);
  });
  const std::string& name = is_inline ? key : path;
  if (mapped) {
    scenario.survey = std::make_shared<const Survey>(parse_map(bytes, name));
  } else {
    Elevation elevation = parse_elevation(bytes, name, world.width, world.height);
    if (from_disk && !is_inline) check_sidecars(path, bytes);
    scenario.survey = std::make_shared<const Survey>(Survey{.relief = std::move(elevation.relief)});
    if (elevation.reduced) bytes = std::move(*elevation.reduced);
  }
  scenario.survey_file = std::make_shared<const std::string>(std::move(bytes));
}

/// An even sample, by age, of the snapshot's creatures of the kind's name, or of its diet if none
/// has that name.
Kind take_stock(const World& world, Kind& kind) {
  const std::vector<Kind>& kinds = world.parameters().kinds;
  auto source = std::ranges::find(kinds, kind.name, &Kind::name);
  if (source == kinds.end()) source = std::ranges::find(kinds, kind.diet, &Kind::diet);
  const Herd herd = gathered(world.state().herds);
  std::vector<int> members;
  for (int index = 0; index < herd.size(); ++index) {
    if (herd.kind[index] == source - kinds.begin()) members.push_back(index);
  }
  if (members.empty()) throw InputError(std::format("no {} is alive in {}", kind.name, kind.stock));
  const std::size_t count = std::min<std::size_t>(kind.stock_size, members.size());
  kind.genomes.clear();
  for (std::size_t taken = 0; taken < count; ++taken)
    kind.genomes += stock_text(herd.at(members[taken * members.size() / count]),
                               world.state().schema.anatomies[source - kinds.begin()]);
  return *source;
}

/// Only a trait that the user states scales the stock, from the row that it lived under.
std::string unscaled_row(Kind source, Kind kind, std::span<const Entry> entries,
                         std::span<const std::string> varied) {
  const std::vector<Setting> old = source.settings();
  for (std::size_t place = 0; const Setting& setting : kind.settings()) {
    const std::string key = std::format("kinds.{}.{}", kind.name, setting.name);
    const std::optional<Value> value = value_of(old[place++]);
    if (value &&
        (std::ranges::contains(entries, key, &Entry::key) || std::ranges::contains(varied, key)))
      assign(setting, key, *value);
  }
  return genomes_row_of(kind);
}

/// A file from an earlier release must still open, so an idle setting in one is told and not
/// refused.
std::vector<std::string> notices_for(const Scenario& scenario, std::vector<Entry> changes,
                                     std::span<const EventEntries> events,
                                     std::span<const Override> overrides) {
  std::set<std::string_view> keys;
  for (std::size_t place = 0; const Event& event : scenario.events) {
    const std::string& where = events[place++].place;
    if (event.type == EventType::set && event.by == Author::scenario &&
        keys.insert(event.key).second)
      changes.push_back({event.key, {}, "", where});
  }
  std::vector<std::string> notices;
  for (const Entry& entry : changes) {
    const std::optional<Idleness> idleness = idleness_of(entry.key, scenario);
    // Every run's own scenario has both lengths.
    if (idleness && idleness->sort != Idleness::Sort::waiting && !entry.key.starts_with("run.") &&
        !std::ranges::contains(overrides, idleness->cause, &Override::key)) {
      notices.push_back(std::format("{}: {}", entry.place, idleness->message));
    }
  }
  return notices;
}

Scenario scenario_from(Scenario scenario, std::string_view text, const Path& origin,
                       std::span<const Override> overrides, const SurveyReader& read,
                       const StockReader& read_stock, std::span<const std::string> varied) {
  ScenarioEntries file = entries_of(text, origin.string());
  std::vector<Entry> changes = apply_file(file.entries, scenario.parameters);
  std::vector paths = {&scenario.parameters.world.map, &scenario.parameters.world.elevation};
  for (Kind& kind : scenario.parameters.kinds) paths.push_back(&kind.stock);
  for (std::string* path : paths) {
    if (!path->empty() && !path->starts_with(kInlineFile))
      *path = (origin.parent_path() / *path).string();
  }
  std::ranges::move(apply_overrides(overrides, scenario.parameters),
                    std::back_inserter(file.entries));
  for (const EventEntries& table : file.events) {
    scenario.events.push_back(event_of(table));
    file.entries.push_back({std::format("event {}:", scenario.events.size()), {}, "", table.place});
  }
  // Only a scenario from the disk has stock to read, and files beside its raster.
  if (read) read_survey(scenario, file.entries, read, read_stock != nullptr);
  for (Kind& kind : scenario.parameters.kinds) {
    if (kind.stock.empty() || !read_stock) continue;
    const std::string key = std::format("kinds.{}.stock", kind.name);
    const Kind source =
        at_place(std::format("{}: {}", place_named_in(key, file.entries, origin.string()), key),
                 [&] { return read_stock(kind); });
    kind.genomes_row = unscaled_row(source, kind, file.entries, varied);
    scenario.stocked.push_back(kind.name);
    kind.stock.clear();
  }
  try {
    scenario.check();
  } catch (const InputError& error) {
    throw InputError(std::format(
        "{}: {}", place_named_in(error.what(), file.entries, origin.string()), error.what()));
  }
  scenario.notices = notices_for(scenario, std::move(changes), file.events, overrides);
  return scenario;
}

}  // namespace

std::span<const BuiltIn> built_in_scenarios() { return kBuiltIn; }

Event event_from(std::span<const std::pair<std::string, Value>> keys, std::int64_t tick) {
  EventEntries table{"the event", {{"events.tick", tick, "", "the event"}}};
  for (const auto& [key, value] : keys) {
    if (key == "tick" || key == "year")
      throw InputError(std::format("the event happens now, so it takes no {}", key));
    table.entries.push_back({"events." + key, value, "", table.place});
  }
  return event_of(table);
}

Override Override::parse(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(
        std::format("--set {}: write KEY=VALUE, as in kinds.browser.sight=8", assignment));
  }
  const auto trimmed = [](std::string_view text) {
    text.remove_suffix(text.size() - (text.find_last_not_of(' ') + 1));
    return std::string(text.substr(std::min(text.size(), text.find_first_not_of(' '))));
  };
  return {trimmed(assignment.substr(0, equals)), trimmed(assignment.substr(equals + 1))};
}

Value Override::value_for(const Setting& setting) const {
  // TOML has no ".5", but people type it.
  const std::optional<Value> parsed =
      toml_value(value.starts_with('.') ? "0" + value : value, setting.allowed.list);
  const bool wants_text = std::holds_alternative<std::string*>(setting.target);
  return parsed && (!wants_text || std::holds_alternative<std::string>(*parsed)) ? *parsed : value;
}

Scenario parse_scenario(std::string_view text, const Path& origin,
                        std::span<const Override> overrides, const SurveyReader& read,
                        const StockReader& read_stock, std::span<const std::string> varied) {
  return scenario_from({}, text, origin, overrides, read, read_stock, varied);
}

Scenario parse_scenario_on(const Scenario& land, std::string_view text, const Path& origin) {
  return scenario_from({.survey = land.survey, .survey_file = land.survey_file}, text, origin, {},
                       {}, {}, {});
}

bool is_built_in(std::string_view name) {
  return std::ranges::contains(kBuiltIn, name, &BuiltIn::name);
}

void refuse_idle(std::span<const Override> changes, const Scenario& scenario, Future future,
                 const State* state) {
  for (const Override& change : changes) {
    const std::optional<Idleness> idleness = idleness_of(change.key, scenario, state);
    if (!idleness || (idleness->sort == Idleness::Sort::waiting && future == Future::open))
      continue;
    if (idleness->sort == Idleness::Sort::overruled ||
        !std::ranges::contains(changes, idleness->cause, &Override::key))
      throw InputError(std::format("{}: {}", change.origin, idleness->message));
  }
}

Scenario load_scenario(const std::string& name_or_path, std::span<const Override> overrides,
                       const FileReader& read) {
  Scenario scenario = load_base_scenario(name_or_path, overrides, read, {});
  refuse_idle(overrides, scenario, Future::open);
  return scenario;
}

Scenario load_base_scenario(const std::string& name_or_path, std::span<const Override> overrides,
                            const FileReader& read, std::span<const std::string> varied) {
  const auto survey = [&](const Path& path) { return read(path, kMostSurveyBytes); };
  const auto stock = [&](Kind& kind) {
    return take_stock(load_snapshot(kind.stock, {}, read), kind);
  };
  std::vector<std::string_view> names;
  for (const BuiltIn& built_in : kBuiltIn) {
    if (built_in.name == name_or_path)
      return parse_scenario(built_in.text, name_or_path, overrides, survey, stock, varied);
    names.push_back(built_in.name);
  }
  std::string text;
  try {
    text = read(name_or_path, kMostScenarioBytes);
  } catch (const InputError&) {
    std::error_code unreadable;
    if (std::filesystem::exists(name_or_path, unreadable) || unreadable) throw;
    throw InputError(std::format("{} is neither a file nor a built-in scenario ({})", name_or_path,
                                 joined(names)));
  }
  return parse_scenario(text, name_or_path, overrides, survey, stock, varied);
}

}  // namespace hollow
