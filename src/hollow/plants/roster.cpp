#include "hollow/plants/roster.hpp"

#include <numeric>

namespace hollow {

Roster::Roster(const Meadow& meadow, const Band& band) : starts(meadow.flora.species.size() + 1) {
  const Stand& stand = meadow.stand;

  each_marked(stand.species, band, [&](Cell cell) { ++starts[stand.species[cell]]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  cells.resize(starts.back());
  shades.resize(starts.back());
  std::vector<int> next = starts;
  each_marked(stand.species, band, [&](Cell cell) {
    const int place = next[stand.species[cell] - 1]++;
    cells[place] = cell;
    shades[place] = stand.shade[cell];
  });
}

}  // namespace hollow
