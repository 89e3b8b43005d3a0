#pragma once

#include <array>
#include <bitset>
#include <limits>
#include <span>

namespace hollow {

/// Finds the values that surveys use for a gap, in a file that does not declare them. Any of them
/// could also be a height, so each is a void only if it lies far from all the other heights.
class VoidMarks {
 public:
  /// Replaces each mark with NaN, unless it is known to be a height.
  void screen(std::span<float> samples);

  /// After the whole file: whether a height was taken for a void, so that the file must be screened
  /// again.
  bool reconsider();

 private:
  static constexpr auto kMarks = std::to_array<float>(
      {-1e20F, -0x1p63F, -1e10F,   -0x1p31F, -1e9F,   -99999999.0F, -9999999,  -1e6F,    -999999,
       -99999, -32768,   -32767,   -32766,   -32000,  -10000,       -9999.99F, -9999.9F, -9999,
       -9998,  -8888,    -999.99F, -999.9F,  -999,    9999,         32767,     32768,    65535,
       99999,  999999,   0x1p31F,  0x1p32F,  0x1p63F, 0x1p64F,      1e20F});

  std::bitset<kMarks.size()> seen_;
  std::bitset<kMarks.size()> heights_;
  float lowest_ = std::numeric_limits<float>::max();
  float highest_ = std::numeric_limits<float>::lowest();
};

}  // namespace hollow
