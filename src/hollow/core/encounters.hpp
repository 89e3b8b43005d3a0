#pragma once

#include <cstdint>
#include <vector>

#include "hollow/core/numbers/amount.hpp"

namespace hollow {

/// Who has eaten what and mated with whom, by creature species, since the taxonomy last took it in.
struct Encounters {
  /// No two living species' numbers leave the same remainder by this, and none leaves 0.
  static constexpr int kSlots = 256;

  /// Food is counted in 65536ths of a gram, so that a year's fits in 64 bits.
  static constexpr double kFoodParts = 65536;
  static constexpr std::int64_t food_in(double quanta) {
    return static_cast<std::int64_t>(quanta * (kFoodParts / kQuantaPerUnit));
  }

  struct Kill {
    std::int32_t eater;
    std::int32_t prey;
    std::int64_t food;
  };
  struct Birth {
    std::int32_t bearer;
    /// Below zero for one that bred alone.
    std::int32_t mate;
  };

  /// Food by plant species, and within that by slot. It is empty until something grazes.
  std::vector<std::int64_t> grazed;
  std::vector<Kill> kills;
  std::vector<Birth> births;

  /// Adds what `other` has counted, and clears it.
  void absorb(Encounters& other) {
    if (grazed.size() < other.grazed.size()) grazed.resize(other.grazed.size());
    for (std::size_t place = 0; place < other.grazed.size(); ++place)
      grazed[place] += other.grazed[place];
    kills.append_range(other.kills);
    births.append_range(other.births);
    other.clear();
  }

  void clear() {
    grazed.clear();
    kills.clear();
    births.clear();
  }
};

}  // namespace hollow
