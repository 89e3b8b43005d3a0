#pragma once

#include <string>
#include <string_view>

#include "hollow/world/scenario/scenario.hpp"

namespace hollow {

/// Reads a text map: `#` rock, `~` water, `.` soil, `o` a plant on soil. `origin` names the file in
/// messages. Throws InputError.
Survey parse_map(std::string_view text, const std::string& origin);

}  // namespace hollow
