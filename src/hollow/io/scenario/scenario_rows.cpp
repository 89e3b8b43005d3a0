#include "hollow/io/scenario/scenario_rows.hpp"

#include <algorithm>
#include <cctype>
#include <format>
#include <map>
#include <utility>

#include "hollow/core/error.hpp"

namespace hollow {
namespace {

constexpr std::size_t kLongestName = 64;

struct Mentions {
  const Entry* first = nullptr;
  const Entry* like = nullptr;
  std::size_t keys = 0;
};

std::map<std::string, Mentions> mentions_under(std::string_view prefix,
                                               std::span<const Entry> entries) {
  std::map<std::string, Mentions> rows;
  for (const Entry& entry : entries) {
    if (!entry.key.starts_with(prefix)) continue;
    const std::string rest = entry.key.substr(prefix.size());
    const std::size_t dot = entry.found == kEmptyTable ? rest.size() : rest.rfind('.');
    if (dot == std::string::npos) continue;
    Mentions& mentions = rows[rest.substr(0, dot)];
    if (mentions.first == nullptr) mentions.first = &entry;
    if (rest.substr(dot) == kLike) mentions.like = &entry;
    ++mentions.keys;
  }
  return rows;
}

void check_name(const std::string& name) {
  // A semicolon would start a new cell in a spreadsheet that takes it as its separator.
  const auto unfit = [](unsigned char letter) {
    return letter < ' ' || letter == 0x7F || letter == ';';
  };
  if (name.empty() || name.size() > kLongestName || std::ranges::any_of(name, unfit) ||
      toml_value(spelled(name)) != Value(name)) {
    throw InputError(std::format(
        "the name {} must be 1 to {} bytes of UTF-8, with no semicolon or control character",
        spelled(name.substr(0, kLongestName + 1)), kLongestName));
  }
}

/// "browsers" is a slip for "browser"; "browser2" is not.
bool slip_for(const std::string& name, const std::string& known) {
  return edits_between(name, known) <= (known.size() > 5 ? 2 : 1) &&
         std::isdigit(static_cast<unsigned char>(name.back())) == 0 && !name.contains('_');
}

template <class Row>
Row new_row(std::string_view prefix, const std::string& name, const Mentions& mentions,
            std::span<const Row> known) {
  check_name(name);
  Row row;
  if (mentions.like != nullptr) {
    const auto* text =
        mentions.like->value ? std::get_if<std::string>(&*mentions.like->value) : nullptr;
    if (text == nullptr)
      throw InputError(std::format("{} must be a name in quotes", mentions.like->key));
    row = known[row_of(known, *text)];
  }
  // Newer keys are not counted, so that a file which was once taken still is.
  const auto keys =
      std::ranges::count_if(row.settings(), [](const Setting& one) { return !one.allowed.newer; });
  const bool deliberate = mentions.like != nullptr || std::cmp_greater(mentions.keys, keys / 3);
  for (const Row& other : known) {
    if (deliberate || !slip_for(name, other.name)) continue;
    throw InputError(
        std::format("unknown key {0}; the nearest valid key is {1}{2}{3} (to add a new row of that "
                    "name, give {1}{4}.like = \"{2}\")",
                    mentions.first->key, prefix, other.name,
                    mentions.first->key.substr(prefix.size() + name.size()), name));
  }
  row.name = name;
  return row;
}

template <class Row>
void add_rows_under(std::string_view prefix, std::span<const Entry> entries, std::size_t most,
                    std::vector<Row>& rows) {
  const std::vector<Row> known = rows;
  for (const auto& [name, mentions] : mentions_under(prefix, entries)) {
    at_place((mentions.like != nullptr ? mentions.like : mentions.first)->place, [&] {
      if (!std::ranges::contains(known, name, &Row::name)) {
        rows.push_back(new_row<Row>(prefix, name, mentions, known));
      } else if (mentions.like != nullptr) {
        throw InputError(
            std::format("{} is only for a new row, and this one exists", mentions.like->key));
      }
      if (rows.size() > most)
        throw InputError(std::format("{}* may have at most {} rows", prefix, most));
    });
  }
  std::ranges::sort(rows, {}, &Row::name);
}

}  // namespace

void add_rows(std::span<const Entry> entries, Parameters& parameters) {
  add_rows_under("species.", entries, kMostSpecies, parameters.plants.species);
  add_rows_under("kinds.", entries, kMostKinds, parameters.kinds);
}

}  // namespace hollow
