#include "hollow/ground/drainage.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <vector>

namespace hollow {

// A flood rises from the outlets and always takes the lowest cell on its shore, so each cell is
// reached from the neighbour that it drains into. Heights are sorted into levels, which makes the
// flood linear in the number of cells.
Surface catchment_of(const Surface& elevation, const Mask& known) {
  constexpr Cell kUnreached = -2;
  constexpr Cell kOutlet = -1;
  const Extent extent = elevation.extent();
  const Surface rank = ranked(elevation, known);
  const int levels = std::min(extent.cells(), 1 << 14);

  Grid<Cell> downstream(extent);
  std::ranges::fill(downstream, kUnreached);
  // Each level's cells wait in a queue threaded through `behind`.
  Grid<Cell> behind(extent);
  std::vector<Cell> first(levels + 1, kOutlet);
  std::vector<Cell> last(levels + 1);
  int level = 0;
  const auto reach = [&](Cell cell, Cell from) {
    if (known[cell] == 0 || downstream[cell] != kUnreached) return;
    const auto own = static_cast<int>(rank[cell] * static_cast<float>(levels));
    downstream[cell] = from;
    behind[cell] = kOutlet;
    (first[own] == kOutlet ? first[own] : behind[last[own]]) = cell;
    last[own] = cell;
    level = std::min(level, own);
  };

  extent.region().each([&](int x, int y) {
    const bool inland = x > 0 && y > 0 && x + 1 < extent.width && y + 1 < extent.height &&
                        known(x - 1, y) != 0 && known(x + 1, y) != 0 && known(x, y - 1) != 0 &&
                        known(x, y + 1) != 0;
    if (!inland) reach(extent.cell(x, y), kOutlet);
  });

  std::vector<Cell> order;
  order.reserve(extent.cells());
  while (level <= levels) {
    const Cell cell = first[level];
    if (cell == kOutlet) {
      ++level;
      continue;
    }
    first[level] = behind[cell];
    order.push_back(cell);
    extent.each_around(cell, 1, [&](int x, int y) { reach(extent.cell(x, y), cell); });
  }

  Surface catchment(extent);
  std::ranges::fill(catchment, 1.0F);
  for (const Cell cell : std::views::reverse(order)) {
    if (downstream[cell] != kOutlet) catchment[downstream[cell]] += catchment[cell];
  }
  return catchment;
}

}  // namespace hollow
