#pragma once

#include <cstdint>
#include <vector>

#include "hollow/plants/stand.hpp"

namespace hollow {

/// The plants of one band, by species. It is good until one is rooted or the shade is cast again.
/// One that has died since has no mass, and so does nothing.
struct Roster {
  Roster(const Meadow& meadow, const Band& band);

  /// By species' row, its first place in the columns; then their length.
  std::vector<int> starts;
  std::vector<Cell> cells;
  std::vector<std::uint8_t> shades;
};

}  // namespace hollow
