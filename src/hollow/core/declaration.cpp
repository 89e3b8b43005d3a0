#include "hollow/core/declaration.hpp"

#include "hollow/core/text.hpp"
#include "hollow/core/words.hpp"

namespace hollow {

std::vector<std::string_view> names_in(std::string_view list) { return words_in(list, ", \t\r\n"); }

void refuse_name(std::string_view key, std::string_view name,
                 std::span<const std::string_view> known) {
  throw InputError(std::format("{} names \"{}\", which is unknown; use any of {}", key,
                               name.substr(0, 64), joined(known)));
}

}  // namespace hollow
