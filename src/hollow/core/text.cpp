#include "hollow/core/text.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace hollow {

std::string number_text(double number) {
  const double size = std::abs(number);
  const bool plain = size == 0 || (size >= 1e-4 && size < 1e16);
  std::array<char, 32> text{};
  return {text.data(),
          std::to_chars(text.data(), text.data() + text.size(), number,
                        plain ? std::chars_format::fixed : std::chars_format::scientific)
              .ptr};
}

std::string lower_cased(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
  return lower;
}

}  // namespace hollow
