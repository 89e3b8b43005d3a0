#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hollow/plants/stand.hpp"

namespace hollow {

/// Plants of one species that lie near each other, as many as the widest vector holds.
struct Clump {
  static constexpr int kMost = 8;

  std::array<Cell, kMost> cells;
  std::array<std::uint8_t, kMost> shades;
  SpeciesMark species;
  std::uint8_t size;
};

/// The plants of one band, roughly in the order of their cells. It is good until one is rooted or
/// the shade is cast again. One that has died since has no mass, and so does nothing.
struct Roster {
  Roster(const Vegetation& vegetation, const Band& band);

  std::vector<Clump> clumps;
};

}  // namespace hollow
