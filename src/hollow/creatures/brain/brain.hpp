#pragma once

#include <vector>

#include "hollow/creatures/brain/genome.hpp"
#include "hollow/creatures/schema.hpp"
#include "hollow/platform/simd.hpp"

namespace hollow {

/// How hard each neuron fires, from 0 to 127, on the senses and on their mirror image.
struct Activity {
  std::vector<int> direct;
  std::vector<int> mirror;
};

/// Where a kind's brain has the weights for a valley's declared columns.
struct DeclaredLinks {
  /// By column of the senses. One that the kind lacks is always zero, and never read.
  struct Input {
    int direct;
    int mirror;
    int eighths;
  };
  struct Output {
    int column;
    int offset;
  };

  std::vector<Input> inputs;
  std::vector<Output> outputs;
};

/// Runs each creature's own network: one hidden layer, in 16-bit integers, with four numbers of
/// memory. It runs twice, on the senses and on their mirror image, so left and right are learnt
/// once: the turn comes from the difference of the two answers, and the rest from their sum.
class Brain final : public Controller {
 public:
  /// `schema` is that of the kind's valley.
  Brain(const Kind& kind, const Schema& schema, Simd simd);
  /// In a valley of this kind alone.
  Brain(const Kind& kind, Simd simd) : Brain(kind, Schema({&kind, 1}), simd) {}

  /// With every declared sense at zero.
  void decide(std::span<const Senses> rows, std::span<Mind> minds,
              std::span<Action> actions) const override {
    decide_all(rows, minds, actions, {});
  }
  void decide_all(std::span<const Senses> rows, std::span<Mind> minds, std::span<Action> actions,
                  const DeclaredRows& declared) const override;
  [[nodiscard]] Activity activity(const Senses& row, const Mind& mind,
                                  Rows<const std::int16_t> declared) const;

 private:
  Wiring wiring_;
  DeclaredLinks links_;
  int turn_;
  Simd simd_;
};

}  // namespace hollow
