#pragma once

#include <algorithm>
#include <array>
#include <string>

namespace hollow {

/// Text as one field. Whatever a spreadsheet would run as a formula, or pandas would read as
/// missing, gets an apostrophe before it.
inline std::string csv_field(std::string text) {
  static constexpr std::array<std::string_view, 14> kMissing = {
      "#N/A", "#N/A N/A", "#NA", "1.#IND", "1.#QNAN", "<NA>", "N/A",
      "NA",   "NULL",     "NaN", "None",   "n/a",     "nan",  "null"};
  if (std::ranges::contains(kMissing, text)) return '\'' + text;
  if (const std::size_t sign = text.find_first_of("=+-@\t\r");
      sign != std::string::npos && sign == text.find_first_not_of(' '))
    text.insert(text.begin(), '\'');
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string field = "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

}  // namespace hollow
