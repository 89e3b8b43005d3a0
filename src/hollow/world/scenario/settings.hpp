#pragma once

// Parameters by key: how a file, --set or an event finds one, checks a value and assigns it.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "hollow/world/scenario/parameters.hpp"

namespace hollow {

/// A value as a user gave it.
using Value = std::variant<std::int64_t, double, std::string>;

/// The value as TOML would spell it.
std::string spelled(const Value& value);

/// A table of a scenario. Its settings point into the parameters that it was made from.
struct Section {
  /// "soil" or "species.grass".
  std::string name;
  std::vector<Setting> settings;
};

std::vector<Section> sections_of(Parameters& parameters);

/// False for a setting of a trait, sense, action or process that its kind or its valley lacks.
bool is_in_use(const Setting& setting, std::string_view section, const Parameters& parameters,
               const Schema& schema);

/// The setting with a dotted key. Throws InputError, with the nearest key, if there is none.
Setting setting_of(Parameters& parameters, std::string_view key);
Setting setting_of(std::span<const Section> sections, std::string_view key);

/// Throws InputError, naming `key`, if the value has the wrong type or is out of range.
void assign(const Setting& setting, std::string_view key, const Value& value);

/// Nothing for a count that is left unsaid.
std::optional<Value> value_of(const Setting& setting);

/// What a setting takes, in words: "a number from 0 to 1".
std::string allowed_by(const Setting& setting);

/// Edits that turn one word into the other; swapping two neighbours is one.
int edits_between(std::string_view a, std::string_view b);

/// The word that is fewest edits from `typed`.
std::string nearest_to(std::string_view typed, std::span<const std::string> words);

/// Throws InputError if parameters that are each in range do not fit together.
void check(const Parameters& parameters);

/// The row with a name. Throws InputError, listing the names, if there is none.
int row_of(std::span<const Species> species, std::string_view name);
int row_of(std::span<const Kind> kinds, std::string_view name);

}  // namespace hollow
