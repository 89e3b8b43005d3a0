#pragma once

// What the readers of scenarios and of sweeps both need of toml++.

#include <toml++/toml.h>

#include <optional>
#include <string>
#include <string_view>

#include "hollow/world/scenario/settings.hpp"

namespace hollow {

/// Throws InputError, with the line, if the text is not TOML.
toml::table parse_toml(std::string_view text, const std::string& origin);

/// Nothing if the node is not a number or text; `sort_of` then says what it is.
std::optional<Value> value_in(const toml::node& node);

/// A list of texts as one, with commas between them.
std::optional<Value> names_listed(const toml::node& node);
std::string sort_of(const toml::node& node);

/// "valley.toml:12".
std::string place_of(const toml::source_region& source, const std::string& origin);

}  // namespace hollow
