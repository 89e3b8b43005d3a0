#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "hollow/core/numbers/maths.hpp"
#include "hollow/core/numbers/random.hpp"
#include "hollow/plants/species.hpp"

namespace hollow {

inline constexpr std::array<std::string_view, 3> kPlantTraits = {"pace", "wing", "breadth"};

/// How a plant departs from its species' row. Each trait runs from -0.5 to 0.5, and buys one thing
/// with another.
struct PlantGenes {
  static constexpr int kSteps = 200;

  /// A signed byte for each trait, in 200ths, and then its flavour.
  std::uint32_t packed = 0;

  [[nodiscard]] int steps(int trait) const {
    return std::clamp<int>(static_cast<std::int8_t>(packed >> (8 * trait)), -kSteps / 2,
                           kSteps / 2);
  }
  [[nodiscard]] double trait(int trait) const { return steps(trait) * (1.0 / kSteps); }

  /// A place on a ring of 256, which decides whose taste it suits.
  [[nodiscard]] std::uint8_t flavour() const { return static_cast<std::uint8_t>(packed >> 24U); }
  /// The same genes, with the flavour moved round the ring.
  [[nodiscard]] PlantGenes flavoured(int onward) const {
    return {packed + (static_cast<std::uint32_t>(onward) << 24U)};
  }

  /// Pace: more seed, and a shorter life.
  [[nodiscard]] double seeding() const { return 1 + trait(0); }
  [[nodiscard]] double life() const { return 1 - trait(0); }
  /// Wing: seed that flies further. Breadth: seed that suits more ground. Both sprout less readily.
  [[nodiscard]] double flight() const { return 1 + trait(1); }
  [[nodiscard]] double sprouting() const {
    return (1 - trait(1) / 4 - trait(1) * trait(1) / 2) * (1 - trait(2));
  }
  [[nodiscard]] bool suits(const Species& species, double wetness) const {
    const double margin = trait(2) * (species.wettest - species.driest) / 2;
    return wetness >= species.driest - margin && wetness <= species.wettest + margin;
  }

  [[nodiscard]] PlantGenes mutated(double spread, const Roll& roll) const {
    PlantGenes child = PlantGenes{}.flavoured(flavour());
    for (int trait = 0; trait < std::ssize(kPlantTraits); ++trait) {
      const int value = std::clamp(steps(trait) + nearest_whole(spread * kSteps * roll.bell(trait)),
                                   -kSteps / 2, kSteps / 2);
      child.packed |= std::uint32_t{static_cast<std::uint8_t>(value)} << (8 * trait);
    }
    return child;
  }
};

}  // namespace hollow
