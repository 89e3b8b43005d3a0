#pragma once

#include <span>
#include <string_view>

#include "hollow/io/scenario/scenario_entries.hpp"

namespace hollow {

/// The key with which a new species or kind starts as a copy of another.
inline constexpr std::string_view kLike = ".like";

/// Adds a row for each new species and kind that the entries name, keeping the rows in order of
/// name. A name that looks like a slip for an existing one is refused, with InputError.
void add_rows(std::span<const Entry> entries, Parameters& parameters);

}  // namespace hollow
