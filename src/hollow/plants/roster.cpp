#include "hollow/plants/roster.hpp"

#include <algorithm>
#include <iterator>

namespace hollow {

Roster::Roster(const Vegetation& vegetation, const Band& band) {
  const Stand& stand = vegetation.stand;
  std::vector<Clump> filling(vegetation.flora.species.size());
  each_marked(stand.species, band, [&](Cell cell) {
    Clump& clump = filling[stand.species[cell] - 1];
    clump.species = stand.species[cell];
    clump.cells[clump.size] = cell;
    clump.shades[clump.size] = stand.shade[cell];
    if (++clump.size < Clump::kMost) return;
    clumps.push_back(clump);
    clump.size = 0;
  });
  std::ranges::copy_if(filling, std::back_inserter(clumps), &Clump::size);
}

}  // namespace hollow
