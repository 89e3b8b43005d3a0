#include "hollow/world/scenario/settings.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <ranges>

#include "hollow/core/colour.hpp"
#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
#include "hollow/creatures/heredity/stock.hpp"

namespace hollow {
namespace {

template <class... Cases>
struct Match : Cases... {  // NOLINT(misc-multiple-inheritance): one base for each overload
  using Cases::operator()...;
};

std::string quoted(std::string_view text) {
  std::string out = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') out += '\\';
    const bool control = static_cast<unsigned char>(letter) < ' ' || letter == '\x7f';
    out += control ? std::format("\\u{:04X}", int{letter}) : std::string(1, letter);
  }
  return out + '"';
}

std::optional<double> number_in(const Value& value, const Allowed& allowed) {
  if (std::holds_alternative<std::string>(value)) return std::nullopt;
  const auto* whole = std::get_if<std::int64_t>(&value);
  // Adding zero turns -0 into 0, so that the two give one digest.
  const double number =
      whole != nullptr ? static_cast<double>(*whole) : std::get<double>(value) + 0.0;
  return number >= allowed.least && number <= allowed.most ? std::optional(number) : std::nullopt;
}

/// 12.0 is as good as 12, while a double still holds it exactly.
std::optional<std::int64_t> whole_in(const Value& value, const Allowed& allowed) {
  const std::optional<double> number = number_in(value, allowed);
  if (!number) return std::nullopt;
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return *whole;
  if (*number != std::floor(*number) || std::abs(*number) > 0x1p53) return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

template <class Row>
int row_named(std::span<const Row> rows, std::string_view name, std::string_view sort) {
  const auto found = std::ranges::find(rows, name, &Row::name);
  if (found != rows.end()) return static_cast<int>(found - rows.begin());
  throw InputError(std::format("there is no {} {}; use one of {}", sort, quoted(name),
                               joined(rows | std::views::transform(&Row::name))));
}

}  // namespace

std::string spelled(const Value& value) {
  return std::visit(Match{[](const std::string& text) { return quoted(text); },
                          [](std::int64_t whole) { return std::to_string(whole); },
                          [](double number) { return number_text(number); }},
                    value);
}

std::vector<Section> sections_of(Parameters& parameters) {
  std::vector<Section> sections = {
      {"world", parameters.world.settings()},     {"run", parameters.run.settings()},
      {"terrain", parameters.terrain.settings()}, {"climate", parameters.climate.settings()},
      {"soil", parameters.soil.settings()},
  };
  for (auto& [name, table] : parameters.declared.tables) {
    sections.push_back({std::string(name), table.settings()});
    for (Setting& setting : sections.back().settings) setting.owner = name;
  }
  sections.push_back({"plants", parameters.plants.settings()});
  for (Species& row : parameters.plants.species)
    sections.push_back({"species." + row.name, row.settings()});
  for (Kind& row : parameters.kinds) {
    sections.push_back({"kinds." + row.name, row.settings()});
    sections.back().settings.append_range(declared_settings(row));
  }
  return sections;
}

bool is_in_use(const Setting& setting, std::string_view section, const Parameters& parameters,
               const Schema& schema) {
  if (setting.owner.empty()) return true;
  constexpr std::string_view kKinds = "kinds.";
  if (!section.starts_with(kKinds)) return schema.uses(setting.owner);
  return schema.anatomies[row_of(parameters.kinds, section.substr(kKinds.size()))].has(
      setting.owner);
}

Setting setting_of(Parameters& parameters, std::string_view key) {
  return setting_of(sections_of(parameters), key);
}

Setting setting_of(std::span<const Section> sections, std::string_view key) {
  const std::size_t dot = key.rfind('.');
  const std::string_view name = key.substr(dot + 1);
  const auto section = std::ranges::find(sections, key.substr(0, dot), &Section::name);
  if (section != sections.end() && dot != std::string_view::npos) {
    const auto setting = std::ranges::find(section->settings, name, &Setting::name);
    if (setting != section->settings.end()) return *setting;
  }

  // The right name in the wrong table is likelier than a name that is far off.
  std::vector<std::string> keys;
  std::vector<std::string> namesakes;
  for (const Section& other : sections) {
    for (const Setting& setting : other.settings) {
      keys.push_back(std::format("{}.{}", other.name, setting.name));
      if (setting.name == name) namesakes.push_back(keys.back());
    }
  }
  std::string nearest = nearest_to(key, keys);
  if (!namesakes.empty() && edits_between(key, nearest) > 2) nearest = nearest_to(key, namesakes);
  throw InputError(std::format("unknown key {}; the nearest valid key is {}", key, nearest));
}

void assign(const Setting& setting, std::string_view key, const Value& value) {
  const Allowed& allowed = setting.allowed;
  const auto* text = std::get_if<std::string>(&value);
  const auto set = [](auto* target, const auto& checked) {
    // NOLINTNEXTLINE(bugprone-optional-value-conversion): only some targets are optional
    if (checked) *target = static_cast<std::remove_pointer_t<decltype(target)>>(*checked);
    return static_cast<bool>(checked);
  };
  const bool fits = std::visit(
      Match{[&](double* target) { return set(target, number_in(value, allowed)); },
            [&](std::string* target) { return set(target, text); },

            [&](OptionalNumber* target) { return set(target, number_in(value, allowed)); },
            [&](Choice choice) {
              const auto word = std::ranges::find(allowed.words, text != nullptr ? *text : "");
              const auto place = std::optional(word - allowed.words.begin());
              return set(choice.place, word == allowed.words.end() ? std::nullopt : place);
            },
            [&](auto* target) { return set(target, whole_in(value, allowed)); }},
      setting.target);
  if (!fits) {
    throw InputError(
        std::format("{} is {}, but must be {}", key, spelled(value), allowed_by(setting)));
  }
}

std::optional<Value> value_of(const Setting& setting) {
  using Result = std::optional<Value>;
  return std::visit(Match{[]<class T>(const std::optional<T>* given) {
                            return *given ? Result(**given) : std::nullopt;
                          },
                          [](const int* whole) { return Result(std::int64_t{*whole}); },
                          [&](Choice choice) {
                            return Result(std::string(setting.allowed.words[*choice.place]));
                          },
                          [](const auto* other) { return Result(*other); }},
                    setting.target);
}

std::string allowed_by(const Setting& setting) {
  const Allowed& allowed = setting.allowed;
  const auto whole = [](double limit) {
    return limit < 0x1p63 ? static_cast<std::int64_t>(limit)
                          : std::numeric_limits<std::int64_t>::max();
  };
  if (allowed.list) return "a list of names";
  if (setting.takes_fractions())
    return std::format("a number from {} to {}", number_text(allowed.least),
                       number_text(allowed.most));
  return std::visit(
      Match{[](const std::string*) { return std::string("text in quotes"); },
            [&](Choice) { return std::format("\"{}\"", joined(allowed.words, "\" or \"")); },
            [&](const auto*) {
              return std::format("a whole number from {} to {}", whole(allowed.least),
                                 whole(allowed.most));
            }},
      setting.target);
}

int edits_between(std::string_view a, std::string_view b) {
  // No key is this long, and the table below grows with the product of the lengths.
  constexpr std::size_t kLongest = 128;
  a = a.substr(0, kLongest);
  b = b.substr(0, kLongest);
  std::vector<int> before(b.size() + 1);
  std::vector<int> last(b.size() + 1);
  auto row = std::views::iota(0, static_cast<int>(b.size()) + 1) | std::ranges::to<std::vector>();
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before.swap(last);
    last.swap(row);
    row[0] = static_cast<int>(i);
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min(
          {last[j] + 1, row[j - 1] + 1, last[j - 1] + static_cast<int>(a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::string nearest_to(std::string_view typed, std::span<const std::string> words) {
  return std::ranges::min(words, {},
                          [&](const std::string& word) { return edits_between(typed, word); });
}

void check(const Parameters& parameters) {
  const auto require = [](bool holds, const std::string& message) {
    if (!holds) throw InputError(message);
  };
  // Parameters set from C++ have not been through `assign`.
  Parameters copy = parameters;
  std::string key;
  for (const Section& section : sections_of(copy)) {
    for (const Setting& setting : section.settings) {
      if (const auto value = value_of(setting)) {
        assign(setting, key.assign(section.name).append(1, '.').append(setting.name), *value);
      }
    }
  }
  require(parameters.world.map.empty() || parameters.world.elevation.empty(),
          "world.map and world.elevation are both given; keep one");
  require(parameters.terrain.driest <= parameters.terrain.wettest,
          "terrain.driest is above terrain.wettest");
  require(!parameters.plants.species.empty() && parameters.plants.species.size() <= kMostSpecies,
          std::format("a scenario has from 1 to {} species", kMostSpecies));
  require(parameters.kinds.size() <= kMostKinds,
          std::format("a scenario has at most {} kinds", kMostKinds));
  const auto check_colour = [](const std::string& name, const std::string& text) {
    if (parse_colour(text)) return;
    throw InputError(
        std::format("{} is {}, but must be a colour such as \"#4fb58a\"", name, quoted(text)));
  };
  const Schema schema = schema_of(parameters);
  for (int place = 0; const Kind& row : parameters.kinds) {
    check_colour("kinds." + row.name + ".colour", row.colour);
    require(row.stock.empty(),
            std::format("kinds.{}.stock names a snapshot that has not been read", row.name));
    stock_of(row, schema, place++);
  }
  for (const Species& row : parameters.plants.species) {
    row.form().check(std::format("species.{0}.grammar, with species.{0}.generations at {1},",
                                 row.name, row.generations));
    check_colour("species." + row.name + ".colour", row.colour);
    check_colour("species." + row.name + ".autumn", row.autumn);
    require(row.driest <= row.wettest,
            std::format("species.{0}.driest ({1}) is above species.{0}.wettest ({2})", row.name,
                        number_text(row.driest), number_text(row.wettest)));
  }
}

int row_of(std::span<const Species> species, std::string_view name) {
  return row_named(species, name, "species");
}

int row_of(std::span<const Kind> kinds, std::string_view name) {
  return row_named(kinds, name, "kind");
}

}  // namespace hollow
