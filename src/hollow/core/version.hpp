#pragma once

#include <string_view>

namespace hollow {

/// The release, such as "0.1.0".
std::string_view release_name();

}  // namespace hollow
