#include "hollow/io/tables/census_table.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <format>

#include "support/property.hpp"

namespace hollow::test {
namespace {

std::string cell_text(double value, int decimals) {
  std::string text;
  CensusValue{value, decimals}.append_to(text);
  return text;
}

TEST(CensusTable, WritesNumbersAsFixedPoint) {
  for_all(300, [](Draw& /*draw*/) {
    const int decimals = Draw::pick(0, 9);
    // Few enough digits that scaling is exact, from far below the last place to beyond 64 bits.
    const double value = std::ldexp(Draw::pick(0, 1 << 20), Draw::pick(-50, 60));
    return cell_text(value, decimals) == std::format("{:.{}f}", value, decimals);
  });
  EXPECT_EQ(cell_text(-0.0375, 4), "-0.0375");
  EXPECT_EQ(cell_text(-0.00001, 4), "0.0000");
  EXPECT_EQ(cell_text(NAN, 2), "");
}

}  // namespace
}  // namespace hollow::test
