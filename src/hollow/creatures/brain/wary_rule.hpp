#pragma once

#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/schema.hpp"

namespace hollow {

/// The hand-written controller of a plant-eating kind that can tell what things are. It turns
/// toward the plants that suit it and runs from meat-eaters, or, if it has the appetite, hunts.
class WaryRule final : public Controller {
 public:
  explicit WaryRule(const Schema& schema);

  /// Whether a kind has any of the senses that this rule adds to the plain one's.
  static bool suits(const Kind& kind);

  void decide(std::span<const Senses> rows, std::span<Mind> minds,
              std::span<Action> actions) const override {
    decide_all(rows, minds, actions, {});
  }
  void decide_all(std::span<const Senses> rows, std::span<Mind> minds, std::span<Action> actions,
                  const DeclaredRows& declared) const override;

 private:
  /// The first column of each, or -1.
  int appetite_;
  int flavour_;
  int looks_;
  int hearing_;
  int strike_;
};

}  // namespace hollow
