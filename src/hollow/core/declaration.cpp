#include "hollow/core/declaration.hpp"

#include "hollow/core/text.hpp"
#include "hollow/core/words.hpp"

namespace hollow {

std::vector<std::string_view> names_in(std::string_view list) {
  constexpr std::string_view kBlanks = " \t\r\n";
  std::vector<std::string_view> names;
  for (const std::string_view part : words_in(list, ",")) {
    const std::size_t first = part.find_first_not_of(kBlanks);
    if (first != std::string_view::npos)
      names.push_back(part.substr(first, part.find_last_not_of(kBlanks) + 1 - first));
  }
  return names;
}

void refuse_name(std::string_view key, std::string_view name,
                 std::span<const std::string_view> known) {
  throw InputError(std::format("{} names \"{}\", which is unknown; use any of {}", key,
                               name.substr(0, 64), joined(known)));
}

}  // namespace hollow
