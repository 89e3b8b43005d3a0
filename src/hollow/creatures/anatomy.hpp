#pragma once

#include "hollow/creatures/brain/wiring.hpp"
#include "hollow/creatures/declarations.hpp"
#include "hollow/creatures/kind.hpp"

namespace hollow {

/// The traits, senses and actions that a kind's row names, each in order of name, and the brain
/// that they make.
struct Anatomy {
  /// Throws InputError for a name that nothing declares.
  explicit Anatomy(const Kind& kind);

  struct Trait {
    const DeclaredTrait* declared;
    double founders;
    double mutation;
    /// Its place among the valley's declared columns, once a Schema has set it.
    int column = -1;
  };

  [[nodiscard]] bool has(const Declaration& declaration) const {
    return std::ranges::contains(all, &declaration);
  }
  [[nodiscard]] bool has(std::string_view name) const {
    return std::ranges::contains(all, name, &Declaration::name);
  }

  std::vector<const DeclaredSense*> senses;
  std::vector<const DeclaredAction*> actions;
  std::vector<Trait> traits;
  std::vector<const Declaration*> all;
  /// The places of the valley's declared columns that mean something for this kind, once a Schema
  /// has set them.
  std::vector<int> columns;
  /// Once a Schema has set them: the first kind of its name, since a trial has twins of each; and
  /// by kind, whether it may strike those.
  int row = 0;
  std::vector<bool> prey;
  /// Energy a tick, for the senses other than the fan.
  double sensing_cost = 0;
  Wiring wiring;
};

/// The keys that declarations add to a kind's table: a trait's founding value and mutation, and a
/// sense's cost.
std::vector<Setting> declared_settings(Kind& kind);

}  // namespace hollow
