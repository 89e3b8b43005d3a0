#pragma once

#include "hollow/io/file.hpp"
#include "hollow/render/canvas.hpp"

namespace hollow {

/// Writes the picture whole or not at all, with the release and the model version in its text.
void write_png(const Path& path, const Canvas& canvas);

}  // namespace hollow
