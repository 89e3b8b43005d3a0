#pragma once

#include <cstdint>
#include <string_view>

#include "hollow/render/brush.hpp"

namespace hollow {

enum class Align : std::uint8_t { left, centre, right };

/// Writes lower-case letters, digits and a few marks along the baseline at `at`. `size` is the
/// height of a digit. The letters are the project's own, so a picture needs no font.
void letter(const Brush& brush, std::string_view text, Point at, float size, Colour colour,
            Align align = Align::left);

}  // namespace hollow
