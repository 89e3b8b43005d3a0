#pragma once

#include <vector>

#include "hollow/creatures/brain/genome.hpp"
#include "hollow/platform/simd.hpp"

namespace hollow {

/// How hard each neuron fires, from 0 to 127, on the senses and on their mirror image.
struct Activity {
  std::vector<int> direct;
  std::vector<int> mirror;
};

/// Runs each creature's own network: one hidden layer, in 16-bit integers, with four numbers of
/// memory. It runs twice, on the senses and on their mirror image, so left and right are learnt
/// once: the turn comes from the difference of the two answers, and the rest from their sum.
class Brain final : public Controller {
 public:
  Brain(const Kind& kind, Simd simd) : neurons_(kind.neurons), turn_(kind.turn), simd_(simd) {}

  void decide(std::span<const Senses> rows, std::span<Mind> minds,
              std::span<Action> actions) const override;
  [[nodiscard]] Activity activity(const Senses& row, const Mind& mind) const;

 private:
  int neurons_;
  int turn_;
  Simd simd_;
};

}  // namespace hollow
