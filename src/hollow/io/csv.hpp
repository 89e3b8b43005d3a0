#pragma once

#include <string>

namespace hollow {

/// Text as one field. Whatever a spreadsheet would run as a formula gets an apostrophe before it.
inline std::string csv_field(std::string text) {
  if (const std::size_t sign = text.find_first_of("=+-@\t\r");
      sign != std::string::npos && sign == text.find_first_not_of(' '))
    text.insert(text.begin(), '\'');
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string field = "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

}  // namespace hollow
