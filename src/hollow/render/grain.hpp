#pragma once

#include <cstdint>

#include "hollow/render/canvas.hpp"

namespace hollow {

/// A number from 0 to 1 that depends on nothing but its arguments, to roughen a picture.
constexpr float grain(int x, int y, std::uint32_t salt) {
  std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U +
                       static_cast<std::uint32_t>(y) * 0x85EBCA77U + salt * 0xC2B2AE3DU;
  bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  bits = (bits ^ (bits >> 12U)) * 0x297A2D39U;
  return static_cast<float>(bits >> 8U) * 0x1p-24F;
}

}  // namespace hollow
