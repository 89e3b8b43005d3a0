#include "hollow/plants/shade.hpp"

#include <algorithm>
#include <array>

namespace hollow {

void cast_shade(const Vegetation& vegetation, const Band& band) {
  Stand& stand = vegetation.stand;
  const Extent extent = stand.species.extent();
  std::array<double, kMostSpecies + 1> deepest{};
  std::ranges::transform(vegetation.flora.species, deepest.begin() + 1, &Species::shade);
  std::fill(stand.shade.begin() + band.begin, stand.shade.begin() + band.end, 0);

  const Region own{0, band.top, extent.width, band.bottom};
  const Band casters{.begin = std::max(0, band.begin - extent.width),
                     .end = std::min(extent.cells(), band.end + extent.width)};
  each_marked(stand.species, casters, [&](Cell cell) {
    const SpeciesMark mark = stand.species[cell];
    if (deepest[mark] == 0) return;
    const Species& species = vegetation.species(mark);
    const double grown = stand.mass[cell].units() / std::max(species.reserve, species.seed_mass);
    const auto cast = static_cast<std::uint8_t>(kFullShade * species.shade * std::min(1.0, grown));
    Region::around(cell % extent.width, cell / extent.width, 1)
        .within(own)
        .each([&](int near_x, int near_y) {
          const bool lower = deepest[stand.species(near_x, near_y)] < species.shade;
          std::uint8_t& shade = stand.shade(near_x, near_y);
          shade = std::max<std::uint8_t>(shade, cast * static_cast<int>(lower));
        });
  });
}

}  // namespace hollow
