#include "hollow/io/raster/void_marks.hpp"

#include <algorithm>

namespace hollow {

void VoidMarks::screen(std::span<float> samples) {
  static_assert(std::ranges::is_sorted(kMarks));
  constexpr auto kFirstHigh = std::ranges::upper_bound(kMarks, 0.0F) - kMarks.begin();
  float lowest = lowest_;
  float highest = highest_;
  for (float& sample : samples) {
    if (sample <= kMarks[kFirstHigh - 1] || sample >= kMarks[kFirstHigh]) {
      const std::size_t mark = std::ranges::lower_bound(kMarks, sample) - kMarks.begin();
      if (mark < kMarks.size() && kMarks[mark] == sample && !heights_[mark]) {
        seen_.set(mark);
        sample = std::numeric_limits<float>::quiet_NaN();
      }
    }
    // Both keep their first argument against a NaN.
    lowest = std::min(lowest, sample);
    highest = std::max(highest, sample);
  }
  lowest_ = lowest;
  highest_ = highest;
}

bool VoidMarks::reconsider() {
  const double range = double{highest_} - lowest_;
  for (std::size_t index = 0; index < kMarks.size(); ++index) {
    const double mark = kMarks[index];
    // Height maps are often stretched to end at 65535, so a high mark must stand out further.
    const bool apart = mark < 0 ? lowest_ - mark > std::min(range / 4, -mark / 2)
                                : range > 0 && mark - highest_ > range;
    heights_[index] = seen_[index] && !apart;
  }
  return heights_.any();
}

}  // namespace hollow
