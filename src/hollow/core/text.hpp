#pragma once

#include <format>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

namespace hollow {

/// The fewest digits that read back as `number`, with an exponent only below 0.0001 and from 1e16.
/// Left to itself, std::format writes 100000 as 1e+05.
std::string number_text(double number);

/// Changes A to Z alone, whatever the locale.
std::string lower_cased(std::string_view text);

/// The items with `separator` between them. The C++ library for browsers has no views::join_with.
std::string joined(std::ranges::input_range auto&& items, std::string_view separator = ", ") {
  std::string text;
  for (std::string_view before; const auto& item : items)
    text += std::format("{}{}", std::exchange(before, separator), item);
  return text;
}

}  // namespace hollow
