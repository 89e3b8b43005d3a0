#pragma once

#include <string>
#include <string_view>

namespace hollow {

std::string base64_of(std::string_view bytes);

/// Throws InputError if the text is not base64.
std::string from_base64(std::string_view text);

}  // namespace hollow
