#pragma once

#include <cstdint>
#include <functional>
#include <random>

#include "hollow/world/state.hpp"

namespace hollow::test {

/// One case of a property. RapidCheck chooses and shrinks what `pick` and `real` return; `bulk`
/// fills whole grids.
class Draw {
 public:
  Draw();

  /// Both ends included.
  static int pick(int least, int most);
  /// Often one of the ends.
  static double real(double least, double most);
  double bulk(double least, double most) {
    return least + (most - least) * static_cast<double>(bits_() >> 11U) * 0x1p-53;
  }
  int bulk_below(int count) { return static_cast<int>(bits_() % count); }

  /// Any mix of rock, water and soil, out to the edges, with any stocks and falls.
  Ground ground(Extent extent, double capacity);
  /// Gives every parameter that is a plain number a value from anywhere in its range.
  static void scramble(const std::vector<Setting>& settings);

 private:
  std::mt19937_64 bits_;
};

/// Fails the test unless `holds` is true of `cases` draws, which are the same on every run.
void for_all(int cases, const std::function<bool(Draw&)>& holds);

}  // namespace hollow::test
