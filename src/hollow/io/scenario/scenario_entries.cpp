#include "hollow/io/scenario/scenario_entries.hpp"

#include <format>

#include "hollow/core/error.hpp"
#include "hollow/io/scenario/toml_nodes.hpp"

namespace hollow {
namespace {

/// Lists the values of `table`, and those of tables up to `depth` further in.
// NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it
void flatten(const toml::table& table, const std::string& prefix, int depth,
             const std::string& origin, std::vector<Entry>& entries) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + std::string(name.str());
    if (node.is_table() && !node.as_table()->empty() && depth > 0) {
      flatten(*node.as_table(), key + ".", depth - 1, origin, entries);
    } else {
      entries.push_back({key, value_in(node), sort_of(node), place_of(node.source(), origin),
                         names_listed(node)});
    }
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
          std::format("{}: events must be a list of tables; start each with [[events]]",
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

std::optional<Value> toml_value(std::string_view typed, bool list) {
  try {
    const toml::table table = parse_toml(std::format("value = {}", typed), "");
    if (table.size() != 1) return std::nullopt;
    const toml::node& node = *table.get("value");
    return list && node.is_array() ? names_listed(node) : value_in(node);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace hollow
