#pragma once

// The files of web/, as built into the library.

#include <optional>
#include <string_view>

namespace hollow {

/// False in a build that was made without npm, which has no viewer and writes no reports.
bool has_pages();
inline constexpr std::string_view kNoPages =
    "this build was made without npm; install Node.js 26 and build again";

std::optional<std::string_view> page_file(std::string_view name);

}  // namespace hollow
