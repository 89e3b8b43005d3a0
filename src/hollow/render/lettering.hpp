#pragma once

#include <cstdint>
#include <string_view>

#include "hollow/render/brush.hpp"

namespace hollow {

enum class Align : std::uint8_t { left, centre, right };

/// Writes ASCII text along the baseline at `at`. `size` is the height of a digit.
void letter(const Brush& brush, std::string_view text, Point at, float size, Colour colour,
            Align align = Align::left);

}  // namespace hollow
