#include "hollow/io/scenario/toml_nodes.hpp"

#include <algorithm>
#include <format>

#include "hollow/core/text.hpp"
#include "hollow/io/lines.hpp"
#include "hollow/io/scenario/scenario_entries.hpp"

namespace hollow {

std::optional<Value> value_in(const toml::node& node) {
  if (const auto* whole = node.as_integer()) return whole->get();
  if (const auto* number = node.as_floating_point()) return number->get();
  if (const auto* text = node.as_string()) return text->get();
  return std::nullopt;
}

std::optional<Value> names_listed(const toml::node& node) {
  const toml::array* const list = node.as_array();
  if (list == nullptr || !(list->empty() || list->is_homogeneous<std::string>()))
    return std::nullopt;
  std::vector<std::string_view> names;
  for (const toml::node& name : *list) names.emplace_back(name.as_string()->get());
  return joined(names);
}

std::string sort_of(const toml::node& node) {
  if (node.is_table()) return node.as_table()->empty() ? std::string(kEmptyTable) : "a table";
  if (node.is_array()) return "a list";
  if (node.is_boolean()) return node.as_boolean()->get() ? "true" : "false";
  return "a date or time";
}

std::string place_of(const toml::source_region& source, const std::string& origin) {
  return std::format("{}:{}", origin, source.begin.line);
}

toml::table parse_toml(std::string_view text, const std::string& origin) {
  // toml++ follows a dotted key by recursion, with no limit of its own.
  constexpr int kMostDots = 1000;
  Lines lines(text, origin);
  while (const auto line = lines.next()) {
    if (!line->starts_with('#') && std::ranges::count(*line, '.') > kMostDots) {
      lines.refuse(std::format("a line may hold at most {} dots; break a long list over several",
                               kMostDots));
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
    throw InputError(std::format("{}: this is not valid TOML: {}\n    {}",
                                 place_of(error.source(), origin), error.description(),
                                 line.substr(0, 100)));
  }
}

}  // namespace hollow
