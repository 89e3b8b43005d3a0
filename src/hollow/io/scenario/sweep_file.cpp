#include "hollow/io/scenario/sweep_file.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>
#include <set>
#include <sstream>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
#include "hollow/io/scenario/toml_nodes.hpp"

namespace hollow {
namespace {

Value plain_value(const toml::node& node, std::string_view key) {
  const std::optional<Value> value = value_in(node);
  if (!value)
    throw InputError(std::format("{} is {}, but must be a number or text", key, sort_of(node)));
  return *value;
}

template <class T>
void read_key(T& target, const toml::node& node, std::string_view key, const Allowed& allowed) {
  assign({key, &target, allowed}, key, plain_value(node, key));
}

/// The levels of { from, to, step }, with both ends.
std::vector<Value> stepped_range(const toml::table& range, std::string_view key, double from,
                                 double to, double step) {
  if (step == 0) throw InputError(std::format("{} has a step of zero", key));
  // A hair's breadth of slack lets 0.1 three times reach 0.3.
  const double steps = std::floor((to - from) / step + 1e-9);
  if (steps < 0)
    throw InputError(std::format("{} has a step of {}, which leads away from {}", key,
                                 number_text(step), number_text(to)));
  if (steps >= kMostRuns)
    throw InputError(std::format("{} has {:.3g} values, but a sweep makes at most {} runs", key,
                                 steps + 1, kMostRuns));
  const std::optional<std::int64_t> first = range["from"].value_exact<std::int64_t>();
  std::vector<Value> values;
  for (std::int64_t taken = 0; taken <= static_cast<std::int64_t>(steps); ++taken) {
    const double offset = static_cast<double>(taken) * step;
    if (first && step == std::floor(step)) {
      values.emplace_back(*first + static_cast<std::int64_t>(offset));
    } else {
      const double level = std::abs(from + offset) < 1e-9 * std::abs(step) ? 0 : from + offset;
      values.emplace_back(std::stod(std::format("{:.12g}", level)));
    }
  }
  return values;
}

/// Fills in an axis from a value, a list or a range. A range with no step is sampled, unless there
/// is a `usual_step`.
void read_levels(const toml::node& node, const std::string& key, std::optional<double> usual_step,
                 Axis& axis) {
  if (const toml::table* range = node.as_table()) {
    std::map<std::string_view, double> ends;
    for (const auto& [name, end] : *range) {
      if (name != "from" && name != "to" && name != "step")
        throw InputError(std::format("the range of {} has {}, but takes only from, to and step",
                                     key, spelled(std::string(name.str()))));
      read_key(ends[name.str()], end, std::format("{}.{}", key, name.str()), between(-1e15, 1e15));
    }
    if (!ends.contains("from") || !ends.contains("to"))
      throw InputError(std::format("the range of {} needs both from and to", key));
    if (ends.contains("step")) usual_step = ends["step"];
    axis.sampled = !usual_step;
    axis.values = usual_step ? stepped_range(*range, key, ends["from"], ends["to"], *usual_step)
                             : std::vector<Value>{ends["from"], ends["to"]};
    if (axis.sampled && ends["from"] >= ends["to"])
      throw InputError(std::format("the range of {} must have from below to", key));
  } else if (const toml::array* list = node.as_array()) {
    for (const toml::node& item : *list)
      axis.values.push_back(item.is_array() && names_listed(item)
                                ? names_listed(item).value_or("")
                                : plain_value(item, "a value of " + key));
  } else {
    axis.values = {plain_value(node, key)};
  }
  if (axis.values.empty()) throw InputError(std::format("{} is an empty list", key));
  std::set<std::string> seen;
  for (const Value& value : axis.values) {
    if (!seen.insert(spelled(value)).second)
      throw InputError(std::format("{} has {} twice", key, spelled(value)));
  }
}

/// A key without quotes arrives as tables within tables, down to its list or range.
// NOLINTNEXTLINE(misc-no-recursion): a key has at most three parts
void read_axes(const toml::table& table, const std::string& prefix, const std::string& origin,
               std::vector<std::pair<toml::source_position, Axis>>& axes) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + std::string(name.str());
    const toml::table* inner = node.as_table();
    const auto dots = std::ranges::count(key, '.');
    if (inner != nullptr &&
        dots < (key.starts_with("kinds") || key.starts_with("species") ? 2 : 1)) {
      read_axes(*inner, key + ".", origin, axes);
      continue;
    }
    Axis axis{.place = place_of(node.source(), origin)};
    std::istringstream keys(key);
    for (std::string one; std::getline(keys >> std::ws, one, ',');)
      axis.keys.push_back(one.substr(0, one.find_last_not_of(' ') + 1));
    if (axis.keys.empty()) axis.keys.push_back(key);
    at_place(axis.place, [&, &given = node] { read_levels(given, key, std::nullopt, axis); });
    axes.emplace_back(node.source().begin, std::move(axis));
  }
}

std::vector<Axis> axes_in(const toml::node& node, std::string_view name,
                          const std::string& origin) {
  if (!node.is_table())
    throw InputError(std::format("{}: {} must be a table; start it with [{}]",
                                 place_of(node.source(), origin), name, name));
  std::vector<std::pair<toml::source_position, Axis>> placed;
  read_axes(*node.as_table(), "", origin, placed);
  std::ranges::sort(placed, [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<Axis> axes;
  for (auto& [position, axis] : placed) {
    if (name == "set" && (axis.sampled || axis.values.size() > 1))
      throw InputError(std::format("{}: {} has several values, so it belongs under [vary]",
                                   axis.place, axis.keys.front()));
    axes.push_back(std::move(axis));
  }
  return axes;
}

void read_top_key(const std::string& key, const toml::node& node, SweepFile& file) {
  if (key == "scenario") {
    read_key(file.scenario, node, key, any_text());
    if (file.scenario.empty())
      throw InputError("scenario is empty, but must be a built-in name or a path");
  } else if (key == "years") {
    read_key(file.years.emplace(), node, key, between(0, kMostYears));
  } else if (key == "ticks") {
    read_key(file.ticks, node, key, between(0, kLongestRun));
  } else if (key == "samples") {
    read_key(file.samples, node, key, between(1, kMostRuns));
  } else if (key == "trial") {
    if (!node.is_boolean()) throw InputError("trial must be true or false");
    file.trial = node.value_or(false);
  } else if (key == "seeds") {
    // "seeds = 10" could be one seed or ten.
    if (node.is_value())
      throw InputError(
          "seeds must be a list, as in [1, 2, 3], or a range, as in { from = 1, to = 10 }");
    Axis seeds;
    read_levels(node, key, 1, seeds);
    for (const Value& seed : seeds.values)
      assign({key, &file.seeds.emplace_back(), between(0, 0x1p63)}, "a seed", seed);
  } else {
    const std::vector<std::string> keys = {"scenario", "years", "ticks", "seeds",
                                           "samples",  "trial", "set",   "vary"};
    throw InputError(std::format(
        "a sweep has no key {}; did you mean {}? A scenario's keys go under [set] or [vary]",
        spelled(key), nearest_to(key, keys)));
  }
}

void check_together(const SweepFile& file, const toml::table& root, const std::string& origin) {
  if (file.years && file.ticks) throw InputError(origin + ": give years or ticks, but not both");
  const auto sampled = std::ranges::find_if(file.axes, &Axis::sampled);
  if (sampled != file.axes.end() && !root.contains("samples")) {
    throw InputError(std::format(
        "{}: the range of {} needs a step, or else `samples = N` at the top of the file",
        sampled->place, sampled->keys.front()));
  }
  if (sampled == file.axes.end() && root.contains("samples"))
    throw InputError(origin + ": samples is given, but no key has a range without a step");
  std::set<std::string> keys;
  if (root.contains("seeds")) keys.insert("world.seed");
  if (file.years || file.ticks) keys.insert({"run.years", "run.ticks"});
  for (const std::vector<Axis>* axes : {&file.fixed, &file.axes}) {
    for (const Axis& axis : *axes) {
      for (const std::string& key : axis.keys) {
        if (!keys.insert(key).second)
          throw InputError(std::format("{}: the sweep already sets {}", axis.place, key));
      }
    }
  }
}

}  // namespace

SweepFile parse_sweep(std::string_view text, const std::string& origin) {
  const toml::table root = parse_toml(text, origin);
  if (root.empty())
    throw InputError(origin +
                     ": the file is empty, but a sweep needs at least a scenario or seeds");
  SweepFile file;
  for (const auto& [name, node] : root) {
    const std::string key(name.str());
    if (key == "set" || key == "vary") {
      (key == "set" ? file.fixed : file.axes) = axes_in(node, key, origin);
    } else {
      at_place(place_of(node.source(), origin),
               [&, &given = node] { read_top_key(key, given, file); });
    }
  }
  check_together(file, root, origin);
  return file;
}

}  // namespace hollow
