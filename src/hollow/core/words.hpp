#pragma once

#include <string_view>
#include <vector>

namespace hollow {

/// The runs of a text that have none of the letters in `between`.
inline std::vector<std::string_view> words_in(std::string_view text, std::string_view between) {
  std::vector<std::string_view> words;
  for (std::size_t start = text.find_first_not_of(between); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(between, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(between, end);
  }
  return words;
}

}  // namespace hollow
