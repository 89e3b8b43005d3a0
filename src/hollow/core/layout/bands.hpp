#pragma once

#include <algorithm>
#include <bit>

#include "hollow/core/layout/grid.hpp"

namespace hollow {

/// How a grid is cut into bands. It changes the speed, and never the history.
class Bands {
 public:
  /// Eight rows hold a whole number of vectors of doubles at any width.
  static constexpr int kLeastRows = 8;

  /// Each band has a fixed cost in every phase, so they are made tall, for as long as one stays
  /// in the cache and each thread has several.
  constexpr Bands(Extent extent, int threads) : extent_(extent) {
    constexpr int kMostRows = 64;
    constexpr int kMostCellsInOne = 1 << 15;
    const int fewest = threads > 1 ? 4 * threads : 0;
    while (rows() < kMostRows && 2 * rows() * extent.width <= kMostCellsInOne &&
           2 * rows() * fewest <= extent.height) {
      ++row_bits_;
    }
  }

  [[nodiscard]] constexpr Extent extent() const { return extent_; }
  /// Of each but the last.
  [[nodiscard]] constexpr int rows() const { return 1 << row_bits_; }
  [[nodiscard]] constexpr int size() const { return of_row(extent_.height - 1) + 1; }
  [[nodiscard]] constexpr int of_row(int y) const { return y >> row_bits_; }
  constexpr Band operator[](int index) const {
    const int top = index * rows();
    const int bottom = std::min(extent_.height, top + rows());
    return {index, top, bottom, top * extent_.width, bottom * extent_.width};
  }
  friend bool operator==(const Bands&, const Bands&) = default;

 private:
  Extent extent_;
  int row_bits_ = std::countr_zero(unsigned{kLeastRows});
};

}  // namespace hollow
