#pragma once

#include <array>
#include <cstdint>

#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/kind.hpp"

namespace hollow {

/// The hand-written controller. It runs toward the best ray, which is the one with the nearest
/// food or else the most room, and bites what it finds.
class Rule final : public Controller {
 public:
  explicit Rule(const Kind& kind);

  void decide(std::span<const Senses> rows, std::span<Mind> minds,
              std::span<Action> actions) const override;

 private:
  [[nodiscard]] int best_ray(const Senses& row) const;
  [[nodiscard]] Action browse(const Senses& row) const;
  [[nodiscard]] Action hunt(const Senses& row) const;

  Diet diet_;
  int reach_;
  /// How much a ray draws the creature, by what it met and how many samples off.
  std::array<std::array<std::int16_t, kLongestSight * kSamplesPerCell + 1>, 5> appeal_{};
};

}  // namespace hollow
