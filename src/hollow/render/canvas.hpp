#pragma once

// Drawing uses only operations that IEEE 754 defines exactly, so a picture is the same everywhere.

#include <algorithm>
#include <cstdint>
#include <string>

#include "hollow/core/layout/grid.hpp"

namespace hollow {

/// Each channel runs from 0 to 255.
struct Colour {
  float red = 0;
  float green = 0;
  float blue = 0;

  static constexpr Colour of(std::uint32_t rgb) {
    return {static_cast<float>(rgb >> 16U), static_cast<float>((rgb >> 8U) & 255U),
            static_cast<float>(rgb & 255U)};
  }
  friend constexpr Colour operator+(Colour a, Colour b) {
    return {a.red + b.red, a.green + b.green, a.blue + b.blue};
  }
  friend constexpr Colour operator*(Colour a, float by) {
    return {a.red * by, a.green * by, a.blue * by};
  }
  friend constexpr Colour operator*(Colour a, Colour by) {
    return {a.red * by.red, a.green * by.green, a.blue * by.blue};
  }
};

template <class T>
constexpr T mix(T from, T to, float share) {
  return from * (1 - share) + to * share;
}

constexpr float unit_clamp(float value) { return std::min(std::max(value, 0.0F), 1.0F); }

struct Pixel {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  static constexpr Pixel of(Colour colour) {
    const auto byte = [](float channel) {
      return static_cast<std::uint8_t>(std::min(std::max(channel + 0.5F, 0.0F), 255.0F));
    };
    return {byte(colour.red), byte(colour.green), byte(colour.blue)};
  }
  [[nodiscard]] constexpr Colour colour() const {
    return {static_cast<float>(red), static_cast<float>(green), static_cast<float>(blue)};
  }
  friend bool operator==(const Pixel&, const Pixel&) = default;
};

inline constexpr std::int64_t kMostPixels = std::int64_t{16384} * 16384;

class Canvas {
 public:
  Canvas(int width, int height, Colour background = {});

  [[nodiscard]] int width() const { return pixels_.extent().width; }
  [[nodiscard]] int height() const { return pixels_.extent().height; }
  [[nodiscard]] Region region() const { return pixels_.extent().region(); }
  Pixel& at(int x, int y) { return pixels_(x, y); }
  [[nodiscard]] const Pixel& at(int x, int y) const { return pixels_(x, y); }

  /// Copies `picture` in with its corner at x, y, each pixel as a square `zoom` wide.
  void paste(const Canvas& picture, int x, int y, int zoom = 1);

  /// Covers the width and the height, as 32-bit numbers, and then the pixels in reading order.
  [[nodiscard]] std::string digest() const;

 private:
  Grid<Pixel> pixels_;
};

}  // namespace hollow
