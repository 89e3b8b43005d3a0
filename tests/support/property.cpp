#include "support/property.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

#include "hollow/ground/terrain.hpp"

namespace hollow::test {

Draw::Draw() : bits_(pick(0, 1 << 30)) {}

int Draw::pick(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

double Draw::real(double least, double most) {
  const double share = std::clamp(pick(-100'000, 1'100'000) * 1e-6, 0.0, 1.0);
  return std::min(most, least + (most - least) * share * share * share);
}

Ground Draw::ground(Extent extent, double capacity) {
  const double solid = real(0, 0.6);
  Grid<Terrain> map(extent);
  for (Terrain& terrain : map)
    terrain = bulk(0, 1) < solid ? static_cast<Terrain>(bulk_below(2)) : Terrain::soil;
  Ground ground = ground_from_map({}, map, Workers());
  const double richest = real(0, 1e4);
  for (Cell cell = 0; cell < extent.cells(); ++cell) {
    if (map[cell] != Terrain::soil) continue;
    for (std::uint8_t* fall : {&ground.fall_east[cell], &ground.fall_south[cell]}) {
      if (*fall != kClosed) *fall = 1 + bulk_below(255);
    }
    ground.water_table[cell] = bulk_below(256);
    ground.moisture[cell] = Water::of(std::clamp(bulk(-0.2, 1.2), 0.0, 1.0) * capacity);
    ground.minerals[cell] = bulk_below(4) == 0 ? Minerals{static_cast<double>(bulk_below(9))}
                                               : Minerals::of(bulk(0, richest));
    ground.litter[cell] = Energy::of(bulk(0, richest));
    ground.litter_minerals[cell] = Minerals::of(bulk(0, richest));
  }
  return ground;
}

void Draw::scramble(const std::vector<Setting>& settings) {
  for (const Setting& setting : settings) {
    if (std::holds_alternative<double*>(setting.target))
      *std::get<double*>(setting.target) = real(setting.allowed.least, setting.allowed.most);
  }
}

void for_all(int cases, const std::function<bool(Draw&)>& holds) {
  rc::detail::TestParams params;
  params.seed = 2027;
  params.maxSuccess = cases;
  const auto result = rc::detail::checkTestable(
      [&] {
        Draw draw;
        return holds(draw);
      },
      rc::detail::TestMetadata{}, params);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

}  // namespace hollow::test
