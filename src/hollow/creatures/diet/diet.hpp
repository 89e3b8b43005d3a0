#pragma once

// What a creature eats: the traits `taste` and `carnivory`, as the rest of the model reads them.

#include <array>

#include "hollow/core/layout/sift.hpp"
#include "hollow/creatures/context.hpp"

namespace hollow {

/// How far each creature of one herd is a meat-eater, in 65536ths. A kind whose diet is creatures
/// counts in full, and any other by its trait, or not at all.
class Carnivory {
 public:
  static constexpr auto kWhole = static_cast<std::int32_t>(kTraitParts);

  Carnivory(std::span<const Kind> kinds, const Schema& schema)
      : kinds_(kinds), column_(schema.column("carnivory")) {}

  [[nodiscard]] std::int32_t of(const Herd& herd, int index) const {
    if (kinds_[herd.kind[index]].diet == Diet::creatures) return kWhole;
    return column_ < 0 ? 0 : herd.declared[column_][index];
  }
  /// What it is built to live on, in the main.
  [[nodiscard]] Diet diet_of(const Herd& herd, int index) const {
    return 2 * of(herd, index) < kWhole ? Diet::plants : Diet::creatures;
  }
  /// Calls `visit(index, carnivory)` for each creature that has at least `least`, which is above 0.
  template <class Visit>
  void each_from(std::int32_t least, const Herd& herd, const Visit& visit) const {
    herd.each_stretch([&](const Stretch& stretch) {
      const bool hunts = kinds_[stretch.kind].diet == Diet::creatures;
      if (hunts) {
        for (int index = stretch.begin; index < stretch.end; ++index) visit(index, kWhole);
      } else if (column_ >= 0) {
        const std::int32_t* const values = herd.declared[column_].data();
        each_passing(
            stretch.begin, stretch.end, [=](int index) { return values[index] >= least; },
            [&](int index) { visit(index, values[index]); });
      }
    });
  }

 private:
  std::span<const Kind> kinds_;
  int column_;
};

/// A taste as a place on the ring of flavours, which has 256.
constexpr std::uint8_t flavour_liked(std::int32_t taste) {
  return static_cast<std::uint8_t>((taste + 128) >> 8);
}

/// The share of a bite that a creature takes, by a plant's flavour less the one that it likes.
std::array<double, 256> flavour_matches(const DeclaredParameters& parameters);

}  // namespace hollow
