#include "hollow/world/taxonomy/great_fires.hpp"

#include <algorithm>

namespace hollow {

std::vector<Scar> fresh_scars(const Grid<std::uint8_t>& scorch, int fades) {
  const Extent extent = scorch.extent();
  // A fire may have begun well before the time in which it went out.
  const int fresh = kAlight - 1 - fades;
  const int recent = fresh - fades;
  std::vector<Scar> scars;
  std::vector<bool> seen(scorch.size());
  for (Cell start = 0; start < extent.cells(); ++start) {
    if (scorch[start] <= fresh || seen[start]) continue;
    std::vector<Cell> burnt = {start};
    seen[start] = true;
    std::int64_t east = 0;
    std::int64_t south = 0;
    bool alight = false;
    for (std::size_t next = 0; next < burnt.size(); ++next) {
      const Cell cell = burnt[next];
      east += cell % extent.width;
      south += cell / extent.width;
      alight = alight || scorch[cell] == kAlight;
      extent.each_around(cell, 2, [&](int x, int y) {
        if (scorch(x, y) <= recent || seen[extent.cell(x, y)]) return;
        seen[extent.cell(x, y)] = true;
        burnt.push_back(extent.cell(x, y));
      });
    }
    if (alight) continue;
    const std::int64_t cells = std::ssize(burnt);
    scars.push_back({cells, std::ranges::min(burnt, {}, [&](Cell cell) {
                       return std::abs(cell % extent.width - east / cells) +
                              std::abs(cell / extent.width - south / cells);
                     })});
  }
  return scars;
}

}  // namespace hollow
