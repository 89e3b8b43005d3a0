#pragma once

#include "hollow/core/simd.hpp"
#include "hollow/creatures/genome.hpp"

namespace hollow {

/// Runs each creature's own network: one hidden layer, in 16-bit integers, with four numbers of
/// memory. It runs twice, on the senses and on their mirror image, so left and right are learnt
/// once: the turn comes from the difference of the two answers, and the rest from their sum.
class Brain final : public Controller {
 public:
  Brain(const Kind& kind, Simd simd) : neurons_(kind.neurons), turn_(kind.turn), simd_(simd) {}

  void decide(std::span<const Senses> rows, std::span<Mind> minds,
              std::span<Action> actions) const override;

 private:
  int neurons_;
  int turn_;
  Simd simd_;
};

}  // namespace hollow
