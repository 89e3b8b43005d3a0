#pragma once

// A scenario file as a flat list of keys and values, each with its place.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollow/world/scenario/settings.hpp"

namespace hollow {

struct Entry {
  /// "kinds.browser.sight".
  std::string key;
  /// Nothing if the value is of a type that no parameter takes; `found` then says what it is.
  std::optional<Value> value;
  std::string found;
  /// "valley.toml:12".
  std::string place;
  /// For a list of names.
  std::optional<Value> names;
};

/// What `found` says of a table with nothing in it.
inline constexpr std::string_view kEmptyTable = "an empty table";

struct EventEntries {
  std::string place;
  std::vector<Entry> entries;
};

struct ScenarioEntries {
  std::vector<Entry> entries;
  std::vector<EventEntries> events;
};

/// Throws InputError if the text is not TOML.
ScenarioEntries entries_of(std::string_view text, const std::string& origin);

/// The number or quoted text that `typed` spells in TOML, if it spells one.
std::optional<Value> toml_value(std::string_view typed, bool list = false);

}  // namespace hollow
