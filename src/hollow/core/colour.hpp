#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hollow {

/// The 0xRRGGBB that "#rrggbb" spells, if it does.
inline std::optional<std::uint32_t> parse_colour(std::string_view text) {
  std::uint32_t rgb = 0;
  const char* const end = text.data() + text.size();
  const bool spelt =
      text.size() == 7 && text.front() == '#' && std::from_chars(&text[1], end, rgb, 16).ptr == end;
  return spelt ? std::optional(rgb) : std::nullopt;
}

}  // namespace hollow
