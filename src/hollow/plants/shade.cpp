#include "hollow/plants/shade.hpp"

#include <algorithm>
#include <array>

namespace hollow {

void cast_shade(const Meadow& meadow, const Band& band) {
  Stand& stand = meadow.stand;
  const Extent extent = stand.species.extent();
  std::array<double, kMostSpecies + 1> deepest{};
  std::ranges::transform(meadow.flora.species, deepest.begin() + 1, &Species::shade);
  std::fill(stand.shade.begin() + band.begin, stand.shade.begin() + band.end, 0);

  const Region own{0, band.top, extent.width, band.bottom};
  const Region casters{0, band.top - 1, extent.width, band.bottom + 1};
  casters.within(extent.region()).each([&](int x, int y) {
    const SpeciesMark mark = stand.species(x, y);
    if (deepest[mark] == 0) return;
    const Species& species = meadow.species(mark);
    const double grown = stand.mass(x, y).units() / std::max(species.reserve, species.seed_mass);
    const auto cast = static_cast<std::uint8_t>(kFullShade * species.shade * std::min(1.0, grown));
    Region::around(x, y, 1).within(own).each([&](int near_x, int near_y) {
      const bool lower = deepest[stand.species(near_x, near_y)] < species.shade;
      std::uint8_t& shade = stand.shade(near_x, near_y);
      shade = std::max<std::uint8_t>(shade, cast * static_cast<int>(lower));
    });
  });
}

}  // namespace hollow
