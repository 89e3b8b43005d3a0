#pragma once

#include <cstdint>
#include <format>
#include <string>
#include <string_view>

namespace hollow::cli {

/// "1 run" or "2 runs".
inline std::string counted(std::int64_t count, std::string_view noun) {
  return std::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace hollow::cli
