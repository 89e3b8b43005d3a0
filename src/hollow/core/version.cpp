#include "hollow/core/version.hpp"

namespace hollow {

std::string_view release_name() { return HOLLOW_VERSION; }

}  // namespace hollow
