#include "hollow/ground/terrain.hpp"

#include <algorithm>
#include <cmath>

#include "hollow/core/numbers/maths.hpp"
#include "hollow/ground/blank.hpp"
#include "hollow/ground/drainage.hpp"

namespace hollow {
namespace {

Mask cells_of(const Grid<Terrain>& terrain, Terrain sort) {
  Mask mask(terrain.extent());
  std::ranges::transform(terrain, mask.begin(), [&](Terrain cell) { return cell == sort; });
  return mask;
}

/// High where water gathers: where much land drains, and where the ground lies below its
/// surroundings.
Surface gathering_of(const Relief& relief, const Workers& workers) {
  const Extent extent = relief.open.extent();
  const int neighbourhood = std::clamp(std::min(extent.width, extent.height) / 8, 1, 16);
  Surface catchment;
  Surface hollowness;
  Surface height;
  // The flood cannot be shared out, so the two rankings are made beside it.
  workers.each(2, [&](int job) {
    if (job == 0) {
      catchment = catchment_of(relief.elevation, relief.open);
      return;
    }
    const Workers alone;
    const Surface surroundings = blurred(relief.elevation, neighbourhood, alone);
    hollowness = ranked(
        surface_of(extent, alone,
                   [&](int x, int y) { return surroundings(x, y) - relief.elevation(x, y); }),
        relief.open);
    height = ranked(relief.elevation, relief.open);
  });
  const Surface streams =
      blurred(surface_of(extent, workers, [&](int x, int y) { return std::sqrt(catchment(x, y)); }),
              (neighbourhood + 7) / 8, workers);
  return surface_of(extent, workers, [&](int x, int y) {
    return 0.12 * natural_log(streams(x, y)) + 0.6 * hollowness(x, y) - 0.75 * height(x, y);
  });
}

/// Ranking spreads the soil evenly from driest to wettest, so that any land has every niche.
void set_water_table(const Landform& landform, const Surface& gathering, Ground& ground) {
  const Mask soil = cells_of(ground.terrain, Terrain::soil);
  const Surface rank = ranked(gathering, soil);
  for (Cell cell = 0; cell < ground.extent().cells(); ++cell) {
    if (soil[cell] == 0) continue;
    const double wetness = landform.driest + (landform.wettest - landform.driest) * rank[cell];
    ground.water_table[cell] = static_cast<std::uint8_t>(std::lround(255 * wetness));
  }
}

void set_falls(Ground& ground) {
  const Extent extent = ground.extent();
  const auto fall = [&](int x, int y, int to_x, int to_y) {
    if (!extent.contains(to_x, to_y) || ground.terrain(x, y) != Terrain::soil ||
        ground.terrain(to_x, to_y) != Terrain::soil) {
      return kClosed;
    }
    // A slope of one in two, or more, counts as the steepest.
    const float drop = 2 * (ground.elevation(x, y) - ground.elevation(to_x, to_y));
    return static_cast<std::uint8_t>(kLevel +
                                     static_cast<int>(kSteepest * std::clamp(drop, -1.0F, 1.0F)));
  };
  extent.region().each([&](int x, int y) {
    ground.fall_east(x, y) = fall(x, y, x + 1, y);
    ground.fall_south(x, y) = fall(x, y, x, y + 1);
  });
}

}  // namespace

Ground ground_from_relief(const Landform& landform, const Relief& relief, const Workers& workers) {
  const Extent extent = relief.open.extent();
  const Surface gathering = gathering_of(relief, workers);
  const Surface rank = ranked(gathering, relief.open);
  auto ground = blank<Ground>(extent, workers);
  ground.elevation = relief.elevation;
  for (Cell cell = 0; cell < extent.cells(); ++cell) {
    if (relief.open[cell] == 0) continue;
    ground.terrain[cell] = rank[cell] > 1 - landform.ponds ? Terrain::water : Terrain::soil;
  }
  const Surface from_pond = distance_from(cells_of(ground.terrain, Terrain::water));
  const auto with_shores = [&](int x, int y) {
    return gathering(x, y) + 1 / (3 + from_pond(x, y));
  };
  set_water_table(landform, surface_of(extent, workers, with_shores), ground);
  set_falls(ground);
  return ground;
}

Ground ground_from_map(const Landform& landform, const Grid<Terrain>& map, const Workers& workers) {
  auto ground = blank<Ground>(map.extent(), workers);
  ground.terrain = map;
  const Surface from_pond = distance_from(cells_of(map, Terrain::water));
  const Surface from_rock = distance_from(cells_of(map, Terrain::rock));
  const auto height = [&](int x, int y) {
    return 0.15F * from_pond(x, y) + 3 / (2 + from_rock(x, y));
  };
  ground.elevation = blurred(surface_of(map.extent(), workers, height), 1, workers);
  const auto depth = [&](int x, int y) { return -height(x, y); };
  set_water_table(landform, surface_of(map.extent(), workers, depth), ground);
  set_falls(ground);
  return ground;
}

}  // namespace hollow
