#include "hollow/io/scenario_file.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <ranges>
#include <utility>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
#include "hollow/creatures/stock.hpp"
#include "hollow/io/elevation_file.hpp"
#include "hollow/io/map_file.hpp"
#include "hollow/io/scenario_rows.hpp"
#include "hollow/io/snapshot.hpp"

namespace hollow {
namespace {

constexpr std::size_t kMostScenarioBytes = std::size_t{16} << 20U;

constexpr std::array kBuiltIn = {
#include "built_in_scenarios.inc"
};

void assign_entry(const Setting& setting, const Entry& entry) {
  if (!entry.value) {
    throw InputError(
        std::format("{} is {}, but must be {}", entry.key, entry.found, allowed_by(setting)));
  }
  assign(setting, entry.key, *entry.value);
}

void check_model(const Entry& entry) {
  int model = 0;
  assign_entry({"model", &model, between(1, 1e9)}, entry);
  if (model > kModelVersion) {
    throw InputError(std::format("model is {}, but this release runs model {}; use a newer release",
                                 model, kModelVersion));
  }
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

void apply_file(std::span<const Entry> entries, Parameters& parameters) {
  add_rows(entries, parameters);
  const std::vector<Section> sections = sections_of(parameters);
  for (const Entry& entry : entries) {
    at_place(entry.place, [&] {
      if (entry.key == "model") {
        check_model(entry);
      } else if (!sets_nothing(entry, sections)) {
        assign_entry(setting_of(sections, entry.key), entry);
      }
    });
  }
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
  for (std::size_t place = 0; place < overrides.size(); ++place) {
    const Override& change = overrides[place];
    if (sets_nothing(entries[place], sections)) continue;
    at_place(change.origin, [&] {
      const Setting setting = setting_of(sections, change.key);
      assign(setting, change.key, change.value_for(setting));
    });
    if (change.key == "run.years") parameters.run.ticks.reset();
  }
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

void read_survey(Scenario& scenario, std::span<const Entry> entries, const SurveyReader& read) {
  const Site& site = scenario.parameters.world;
  if (site.map.empty() == site.elevation.empty()) return;
  const bool mapped = !site.map.empty();
  const std::string& path = mapped ? site.map : site.elevation;
  const std::string key = mapped ? "world.map" : "world.elevation";
  auto bytes = at_place(std::format("{}: {}", place_named_in(key, entries, ""), key),
                        [&] { return read(path); });
  scenario.survey = std::make_shared<const Survey>(
      mapped ? parse_map(bytes, path) : Survey{.relief = parse_elevation(bytes, path)});
  scenario.survey_file = std::make_shared<const std::string>(std::move(bytes));
}

/// An even sample, by age, of the snapshot's creatures of the kind's name, or of its diet if none
/// has that name.
std::string stock_from(const World& world, const Kind& kind) {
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
  std::string genomes;
  for (std::size_t taken = 0; taken < count; ++taken)
    genomes += stock_text(herd.at(members[taken * members.size() / count]), *source);
  return genomes;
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
  const std::optional<Value> parsed = toml_value(value.starts_with('.') ? "0" + value : value);
  const bool wants_text = std::holds_alternative<std::string*>(setting.target);
  return parsed && (!wants_text || std::holds_alternative<std::string>(*parsed)) ? *parsed : value;
}

Scenario parse_scenario(std::string_view text, const Path& origin,
                        std::span<const Override> overrides, const SurveyReader& read,
                        const StockReader& read_stock) {
  ScenarioEntries file = entries_of(text, origin.string());
  Scenario scenario;
  apply_file(file.entries, scenario.parameters);
  std::vector paths = {&scenario.parameters.world.map, &scenario.parameters.world.elevation};
  for (Kind& kind : scenario.parameters.kinds) paths.push_back(&kind.stock);
  for (std::string* path : paths) {
    if (!path->empty()) *path = (origin.parent_path() / *path).string();
  }
  std::ranges::move(apply_overrides(overrides, scenario.parameters),
                    std::back_inserter(file.entries));
  for (const EventEntries& table : file.events) {
    scenario.events.push_back(event_of(table));
    file.entries.push_back({std::format("event {}:", scenario.events.size()), {}, "", table.place});
  }
  read_survey(scenario, file.entries, read);
  for (Kind& kind : scenario.parameters.kinds) {
    if (kind.stock.empty() || !read_stock) continue;
    const std::string key = std::format("kinds.{}.stock", kind.name);
    kind.genomes =
        at_place(std::format("{}: {}", place_named_in(key, file.entries, origin.string()), key),
                 [&] { return read_stock(kind); });
    kind.stock.clear();
  }
  try {
    scenario.check();
  } catch (const InputError& error) {
    throw InputError(std::format(
        "{}: {}", place_named_in(error.what(), file.entries, origin.string()), error.what()));
  }
  return scenario;
}

bool is_built_in(std::string_view name) {
  return std::ranges::contains(kBuiltIn, name, &BuiltIn::name);
}

Scenario load_scenario(const std::string& name_or_path, std::span<const Override> overrides,
                       const FileReader& read) {
  const auto survey = [&](const Path& path) { return read(path, kMostSurveyBytes); };
  const auto stock = [&](const Kind& kind) {
    return stock_from(load_snapshot(kind.stock, {}, read), kind);
  };
  std::vector<std::string_view> names;
  for (const BuiltIn& built_in : kBuiltIn) {
    if (built_in.name == name_or_path)
      return parse_scenario(built_in.text, name_or_path, overrides, survey, stock);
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
  return parse_scenario(text, name_or_path, overrides, survey, stock);
}

}  // namespace hollow
