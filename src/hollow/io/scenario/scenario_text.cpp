#include "hollow/io/scenario/scenario_text.hpp"

#include <algorithm>
#include <cctype>
#include <format>
#include <ranges>
#include <sstream>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
#include "hollow/creatures/heredity/stock.hpp"
#include "hollow/io/base64.hpp"
#include "hollow/io/raster/elevation_file.hpp"
#include "hollow/io/scenario_file.hpp"

namespace hollow {
namespace {

std::string heading_for(const std::string& section) {
  const std::size_t dot = section.find('.');
  const std::string row = section.substr(dot + 1);
  const bool bare = std::ranges::all_of(row, [](unsigned char letter) {
    return letter < 0x80 && (std::isalnum(letter) != 0 || letter == '_' || letter == '-');
  });
  return bare ? section : section.substr(0, dot + 1) + spelled(row);
}

/// Nothing for a count or a text that is left unsaid.
std::optional<std::string> spelling_of(const Setting& setting) {
  const std::optional<Value> value = value_of(setting);
  if (!value) return std::nullopt;
  const auto* text = std::get_if<std::string>(&*value);
  if (setting.allowed.list) {
    const auto quoted = [](std::string_view name) { return spelled(std::string(name)); };
    return std::format("[{}]", joined(names_in(*text) | std::views::transform(quoted)));
  }
  const bool unsaid = text != nullptr &&
                      (text->empty() || (setting.name == "genomes" &&
                                         text->find_first_not_of(" \t\r\n") == std::string::npos));
  return unsaid ? std::nullopt : std::optional(spelled(*value));
}

std::string line_for(const Setting& setting) {
  const auto spelling = spelling_of(setting);
  const std::string assignment = spelling ? std::format("{} = {}", setting.name, *spelling)
                                          : std::format("# {} =", setting.name);
  const std::string unit = setting.unit.empty() ? "" : std::format(" ({})", setting.unit);
  if (setting.name == "genomes" && spelling) {
    // Once checked, it is only words and blanks, which need no escapes.
    std::istringstream words(*std::get<std::string*>(setting.target));
    std::string text = std::format("# {}\ngenomes = '''\n", setting.meaning);
    for (std::string word; words >> word;) text += word + '\n';
    return text + "'''\n";
  }
  return std::format("{:<24} # {}{}\n", assignment, setting.meaning, unit);
}

std::string text_for(Event event) {
  std::string text = "\n[[events]]\n";
  for (const Setting& setting : event.settings()) {
    const auto spelling = spelling_of(setting);
    if (!spelling || !event.reads(setting.name) || (setting.name == "year" && event.tick) ||
        (setting.name == "by" && event.by == Author::scenario))
      continue;
    text += std::format("{} = {}\n", setting.name, *spelling);
  }
  if (event.reads("value") && event.value)
    text += std::format("value = {}\n", spelled(*event.value));
  return text;
}

/// One table. Each of `columns` is a heading and the settings whose values go under it.
std::string table_for(std::string_view title, std::span<const Section> columns) {
  std::string text = std::format("\n## `{}`\n\n| key |", title);
  for (const Section& column : columns) text += std::format(" {} |", column.name);
  text += " unit | takes | meaning |\n|---|---|---|---|";
  for (std::size_t column = 0; column < columns.size(); ++column) text += "---|";
  for (std::size_t row = 0; row < columns.front().settings.size(); ++row) {
    const Setting& setting = columns.front().settings[row];
    text += std::format("\n| `{}`{} |", setting.name, setting.allowed.founding ? " †" : "");
    for (const Section& column : columns) {
      const auto spelling = spelling_of(column.settings[row]);
      text += spelling ? std::format(" `{}` |", *spelling) : " |";
    }
    text += std::format(" {} | {} | {} |", setting.unit, allowed_by(setting), setting.meaning);
  }
  return text + "\n";
}

std::string text_for(const Scenario& scenario, int model, const auto& wanted) {
  Parameters parameters = scenario.parameters;
  for (Kind& kind : parameters.kinds) pin_genomes_row(kind, genomes_row_of(kind));
  if (!scenario.survey) {
    parameters.world.width = scenario.extent().width;
    parameters.world.height = scenario.extent().height;
  }
  std::string text = std::format(
      "# A scenario for The Hollow. A file of your own need only state what differs from the "
      "default.\n"
      "{:<24} # The version of the rules that it was written under\n",
      std::format("model = {}", model));
  const Schema schema = schema_of(parameters);
  for (const Section& section : sections_of(parameters)) {
    // What is not in use is left out, so that a program that lacks it can read the text.
    std::string lines;
    for (const Setting& setting : section.settings) {
      if (wanted(setting) && is_in_use(setting, section.name, parameters, schema))
        lines += line_for(setting);
    }
    if (!lines.empty()) text += std::format("\n[{}]\n{}", heading_for(section.name), lines);
  }
  for (const Event& event : scenario.events) text += text_for(event);
  return text;
}

/// The start and the end of the first line that begins with `start`, but for blanks.
std::optional<std::pair<std::size_t, std::size_t>> line_starting(std::string_view text,
                                                                 std::string_view start) {
  for (const auto line : std::views::split(text, '\n')) {
    auto letters =
        line | std::views::filter([](char letter) { return letter != ' ' && letter != '\t'; });
    if (std::ranges::equal(letters | std::views::take(start.size()), start))
      return std::pair(line.begin() - text.begin(), line.end() - text.begin());
  }
  return std::nullopt;
}

}  // namespace

std::string scenario_text(const Scenario& scenario) {
  std::string text =
      text_for(scenario, kModelVersion, [](const Setting& /*setting*/) { return true; });
  if (text.size() <= kMostScenarioBytes) return text;
  throw InputError(std::format(
      "the scenario comes to {} MB, past the limit of {} MB; use fewer genomes or events",
      text.size() >> 20U, kMostScenarioBytes >> 20U));
}

std::string fingerprint_text(const Scenario& scenario) {
  return text_for(portable(scenario), 2, [](const Setting& setting) {
    return setting.name != "genomes_row" && !(setting.allowed.newer && setting.usual);
  });
}

std::string amended(std::string text, Count ticks, std::span<const Event> events) {
  if (ticks) {
    const std::string assignment = std::format("ticks = {}", *ticks);
    const auto line =
        line_starting(text, "ticks=").or_else([&] { return line_starting(text, "#ticks=#"); });
    if (line) {
      const auto [begin, end] = *line;
      const std::size_t comment = std::min(text.find_first_of("#\r", text.find('=', begin)), end);
      text.replace(
          begin, comment - begin,
          comment < end && text[comment] == '#' ? std::format("{:<24} ", assignment) : assignment);
    } else if (const auto heading = line_starting(text, "[run]")) {
      text.insert(heading->second, "\n" + assignment);
    } else {
      text += std::format("\n[run]\n{}\n", assignment);
    }
  }
  for (const Event& event : events) text += text_for(event);
  return text;
}

Scenario self_contained(Scenario scenario) {
  WorldParameters& world = scenario.parameters.world;
  if (scenario.survey_file)
    (world.map.empty() ? world.elevation : world.map) =
        std::string(kInlineFile) + base64_of(*scenario.survey_file);
  return scenario;
}

Scenario portable(Scenario scenario) {
  WorldParameters& world = scenario.parameters.world;
  if (!world.map.empty()) world.map = "map.txt";
  if (!world.elevation.empty() && scenario.survey_file) {
    world.elevation = std::format("elevation.{}", elevation_extension(*scenario.survey_file));
  }
  return scenario;
}

std::string parameter_reference() {
  std::string text =
      "# Parameters\n\n"
      "`hollow scenario --reference` writes this page. A key marked † is fixed at the founding; "
      "the\n"
      "others can be changed by an [event](scenarios.md#events).\n";
  Parameters parameters;
  std::vector<Section> species;
  std::vector<Section> kinds;
  for (Section& section : sections_of(parameters)) {
    const std::size_t dot = section.name.find('.');
    if (dot == std::string::npos) {
      text += table_for(std::format("[{}]", section.name),
                        std::array{Section{"default", section.settings}});
    } else {
      (section.name.starts_with("kinds") ? kinds : species)
          .push_back({section.name.substr(dot + 1), section.settings});
    }
  }
  Species new_species;
  Kind new_kind;
  Event event;
  species.push_back({"a new row", new_species.settings()});
  kinds.push_back({"a new row", new_kind.settings()});
  kinds.back().settings.append_range(declared_settings(new_kind));
  return text + table_for("[species.NAME]", species) + table_for("[kinds.NAME]", kinds) +
         table_for("[[events]]", std::array{Section{"default", event.settings()}});
}

}  // namespace hollow
