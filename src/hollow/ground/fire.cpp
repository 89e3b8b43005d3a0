#include "hollow/ground/fire.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace hollow {
namespace {

std::vector<Cell> cells_alight(const Grid<std::uint8_t>& scorch) {
  std::vector<Cell> alight;
  const std::uint8_t* from = scorch.begin();
  while (const void* found = std::memchr(from, kAlight, scorch.end() - from)) {
    from = static_cast<const std::uint8_t*>(found);
    alight.push_back(static_cast<Cell>(from++ - scorch.begin()));
  }
  return alight;
}

}  // namespace

std::vector<Cell> advance_flames(const Fire& fire, const Soil& soil, const Grid<Energy>& standing,
                                 const Dice& dice, Ground& ground) {
  const Extent extent = ground.extent();
  std::vector<Cell> caught;
  const auto expose = [&](Cell cell, double heat, const Roll& roll) {
    if (ground.scorch[cell] == kAlight) return;
    const double fuel = (standing[cell] + ground.litter[cell]).units();
    const double dampness = soil.wetness(ground.moisture[cell]) / fire.damp;
    const double dryness = std::max(0.0, 1 - dampness * dampness);
    if (roll.chance(0, heat * dryness * fuel / (fuel + fire.fuel))) caught.push_back(cell);
  };

  const std::vector<Cell> alight = cells_alight(ground.scorch);
  for (const Cell source : alight) {
    extent.each_around(source, 2, [&](int x, int y) {
      const bool beside =
          std::abs(x - source % extent.width) < 2 && std::abs(y - source / extent.width) < 2;
      const Cell cell = extent.cell(x, y);
      expose(cell, fire.spread * (beside ? 1 : fire.embers),
             dice.roll(Stream::flames, Dice::pair(source, cell)));
    });
  }

  const double expected = fire.lightning * kFirePeriod * extent.cells();
  const auto strikes = static_cast<int>(expected + dice.roll(Stream::lightning, 0).unit(0));
  for (int strike = 1; strike <= strikes; ++strike) {
    const Roll roll = dice.roll(Stream::lightning, strike);
    expose(roll.below(1, extent.cells()), 1, roll);
  }

  for (const Cell cell : alight) ground.scorch[cell] = kAlight - 1;
  std::ranges::sort(caught);
  caught.erase(std::ranges::unique(caught).begin(), caught.end());
  return caught;
}

void burn(const Fire& fire, Cell cell, Ground& ground, Ledger& ledger) {
  Minerals ash = ground.litter_minerals[cell].take_all();
  ledger.enter(flow::kSmoke, ash.take(ash.times_down(fire.smoke)));
  ledger.enter(flow::kFire, ground.litter[cell].take_all());
  ground.release_minerals(cell, ash, ledger);
  ground.scorch[cell] = kAlight;
}

void fade_scorch(const Band& band, Ground& ground) {
  for (std::uint8_t& scorch : std::span(ground.scorch.data() + band.begin, band.end - band.begin)) {
    scorch -= static_cast<std::uint8_t>(scorch != 0 && scorch != kAlight);
  }
}

}  // namespace hollow
