#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hollow/core/layout/memory.hpp"

namespace hollow {

/// A cell's place in reading order.
using Cell = std::int32_t;

inline constexpr int kLongestSide = 16384;
inline constexpr std::int64_t kMostCells = std::int64_t{8192} * 8192;

/// A rectangle of cells; `right` and `bottom` are just past it.
struct Region {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] constexpr bool contains(int x, int y) const {
    return x >= left && x < right && y >= top && y < bottom;
  }
  [[nodiscard]] constexpr Region within(const Region& outer) const {
    return {std::max(left, outer.left), std::max(top, outer.top), std::min(right, outer.right),
            std::min(bottom, outer.bottom)};
  }
  static constexpr Region around(int x, int y, int reach) {
    return {x - reach, y - reach, x + reach + 1, y + reach + 1};
  }
  template <class Visit>
  void each(Visit visit) const {
    for (int y = top; y < bottom; ++y) {
      for (int x = left; x < right; ++x) visit(x, y);
    }
  }
};

/// A strip of rows: the piece of the valley that one thread works on at a time.
struct Band {
  int index;
  int top;
  int bottom;
  Cell begin;
  Cell end;
};

struct Extent {
  int width = 0;
  int height = 0;

  [[nodiscard]] constexpr Cell cells() const { return width * height; }
  [[nodiscard]] constexpr Cell cell(int x, int y) const { return y * width + x; }
  [[nodiscard]] constexpr Region region() const { return {0, 0, width, height}; }
  [[nodiscard]] constexpr bool contains(int x, int y) const { return region().contains(x, y); }
  /// Visits the cells within `reach` of a cell, itself included, that are on the grid.
  template <class Visit>
  void each_around(Cell centre, int reach, Visit visit) const {
    Region::around(centre % width, centre / width, reach).within(region()).each(visit);
  }
  friend bool operator==(const Extent&, const Extent&) = default;
};

/// One value a cell. Zeroes lie for a row and a vector before and after the cells, so a kernel may
/// read a neighbour or finish a vector without testing for the edge. It must leave them zero.
template <class T>
class Grid {
 public:
  using value_type = T;

  Grid() = default;
  explicit Grid(Extent extent)
      : extent_(extent),
        guard_((extent.width / kCacheLine + 2) * kCacheLine),
        values_(extent.cells() + 2 * guard_) {}

  [[nodiscard]] Extent extent() const { return extent_; }
  [[nodiscard]] std::size_t size() const { return extent_.cells(); }
  [[nodiscard]] auto* data(this auto& self) { return self.values_.data() + self.guard_; }
  [[nodiscard]] auto* begin(this auto& self) { return self.data(); }
  [[nodiscard]] auto* end(this auto& self) { return self.data() + self.size(); }

  auto& operator[](this auto&& self, Cell cell) { return self.data()[cell]; }
  auto& operator()(this auto&& self, int x, int y) { return self[self.extent_.cell(x, y)]; }

  /// The value of the cell on the grid that is nearest to x, y.
  [[nodiscard]] const T& nearest(int x, int y) const {
    return (*this)(std::clamp(x, 0, extent_.width - 1), std::clamp(y, 0, extent_.height - 1));
  }
  [[nodiscard]] std::span<const T> in(const Band& band) const {
    return {data() + band.begin, data() + band.end};
  }
  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  Extent extent_;
  std::size_t guard_ = 0;
  std::vector<T, CacheLineAllocator<T>> values_;
};

}  // namespace hollow
