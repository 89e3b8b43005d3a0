#pragma once

#include "hollow/platform/file.hpp"
#include "hollow/render/canvas.hpp"

namespace hollow {

/// The release and the model version are in its text.
std::string png_of(const Canvas& canvas);

/// Writes the picture whole or not at all.
void write_png(const Path& path, const Canvas& canvas);

}  // namespace hollow
