#include "hollow/io/raster/raster_text.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <format>

#include "hollow/core/text.hpp"

namespace hollow {

std::optional<double> raster_number(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  double number = 0;
  const char* const first = word.data();
  const char* const last = first + word.size();
  const auto [end, error] = fast_float::from_chars(first, last, number);
  return error == std::errc{} && end == last ? std::optional(number) : std::nullopt;
}

std::vector<double> raster_numbers(std::string_view text, std::string_view separators) {
  const std::string between = std::format(" \t\r\n{}", separators);
  std::vector<double> numbers;
  for (std::size_t at = 0; (at = text.find_first_not_of(between, at)) != std::string_view::npos;) {
    std::string word(text.substr(at, text.find_first_of(between, at) - at));
    at += word.size();
    std::ranges::replace(word, ',', '.');
    const std::optional<double> number = raster_number(word);
    if (!number) break;
    numbers.push_back(*number);
  }
  return numbers;
}

std::optional<std::string> xml_text(std::string_view xml, std::string_view name,
                                    const std::vector<std::string_view>& attributes) {
  std::string text = lower_cased(xml);
  std::ranges::replace(text, '\'', '"');
  for (std::size_t open = 0; (open = text.find('<', open)) != std::string::npos;) {
    const std::size_t close = text.find('>', open);
    if (close == std::string::npos) break;
    const std::string_view tag = std::string_view(text).substr(open + 1, close - open - 1);
    if (tag.substr(0, tag.find_first_of(" \t\r\n")) == name &&
        std::ranges::all_of(attributes, [&](auto wanted) { return tag.contains(wanted); })) {
      return text.substr(close + 1, text.find('<', close) - close - 1);
    }
    open = close;
  }
  return std::nullopt;
}

std::optional<double> xml_number(std::string_view xml, std::string_view name,
                                 const std::vector<std::string_view>& attributes) {
  const std::vector<double> numbers = raster_numbers(xml_text(xml, name, attributes).value_or(""));
  return numbers.empty() ? std::nullopt : std::optional(numbers.front());
}

}  // namespace hollow
