#pragma once

#include <string>

#include "hollow/render/canvas.hpp"

namespace hollow {

/// For pages: a tenth of a PNG's size, in a tenth of the time.
std::string jpeg_of(const Canvas& canvas);

}  // namespace hollow
