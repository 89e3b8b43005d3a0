#include "hollow/io/scenario_entries.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "hollow/io/lines.hpp"

namespace hollow {
namespace {

std::optional<Value> value_in(const toml::node& node) {
  if (const auto* whole = node.as_integer()) return whole->get();
  if (const auto* number = node.as_floating_point()) return number->get();
  if (const auto* text = node.as_string()) return text->get();
  return std::nullopt;
}

std::string sort_of(const toml::node& node) {
  if (node.is_table()) return node.as_table()->empty() ? std::string(kEmptyTable) : "a table";
  if (node.is_array()) return "a list";
  if (node.is_boolean()) return node.as_boolean()->get() ? "true" : "false";
  return "a date or time";
}

std::string place_of(const toml::source_region& source, const std::string& origin) {
  return fmt::format("{}:{}", origin, source.begin.line);
}

/// Lists the values of `table`, and those of tables up to `depth` further in.
// NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it
void flatten(const toml::table& table, const std::string& prefix, int depth,
             const std::string& origin, std::vector<Entry>& entries) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + std::string(name.str());
    if (node.is_table() && !node.as_table()->empty() && depth > 0) {
      flatten(*node.as_table(), key + ".", depth - 1, origin, entries);
    } else {
      entries.push_back({key, value_in(node), sort_of(node), place_of(node.source(), origin)});
    }
  }
}

toml::table parse_toml(std::string_view text, const std::string& origin) {
  // toml++ follows a dotted key by recursion, with no limit of its own.
  constexpr int kMostDots = 1000;
  Lines lines(text, origin);
  while (const auto line = lines.next()) {
    if (!line->starts_with('#') && std::ranges::count(*line, '.') > kMostDots) {
      lines.refuse(fmt::format("a line may hold at most {} dots", kMostDots));
    }
  }
  try {
    return toml::parse(text, std::string_view(origin));
  } catch (const toml::parse_error& error) {
    Lines again(text, origin);
    std::string_view line;
    while (again.number() < static_cast<int>(error.source().begin.line)) {
      const auto next = again.next();
      if (!next) break;
      line = *next;
    }
    throw InputError(fmt::format("{}: this is not valid TOML: {}\n    {}",
                                 place_of(error.source(), origin), error.description(),
                                 line.substr(0, 100)));
  }
}

}  // namespace

ScenarioEntries entries_of(std::string_view text, const std::string& origin) {
  toml::table root = parse_toml(text, origin);
  ScenarioEntries file;
  if (const toml::node* events = root.get("events")) {
    const toml::array* list = events->as_array();
    if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
      throw InputError(
          fmt::format("{}: events must be a list of tables; start each with [[events]]",
                      place_of(events->source(), origin)));
    }
    for (const toml::node& event : *list) {
      file.events.push_back({place_of(event.source(), origin), {}});
      flatten(*event.as_table(), "events.", 0, origin, file.events.back().entries);
    }
    root.erase("events");
  }
  flatten(root, "", 2, origin, file.entries);
  return file;
}

std::optional<Value> toml_value(std::string_view typed) {
  try {
    const toml::table table = parse_toml(fmt::format("value = {}", typed), "");
    return table.size() == 1 ? value_in(*table.get("value")) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace hollow
