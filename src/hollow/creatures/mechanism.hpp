#pragma once

// What the functions of a declared trait, sense or action are given. This is the one header that
// such a declaration needs.

#include "hollow/creatures/actions/feeding.hpp"
#include "hollow/creatures/actions/hunting.hpp"
#include "hollow/creatures/context.hpp"

namespace hollow {

/// The creatures of one band whose kinds have a declaration.
struct Members {
  const CreatureContext& context;
  const Band& band;
  const Declaration& declaration;

  [[nodiscard]] const Herd& herd() const { return context.herds[band.index]; }
  [[nodiscard]] bool includes(int kind) const {
    return context.schema.anatomies[kind].has(declaration);
  }

  /// Calls `visit(stretch)` for each run of them.
  template <class Visit>
  void each_stretch(const Visit& visit) const {
    herd().each_stretch([&](const Stretch& stretch) {
      if (includes(stretch.kind)) visit(stretch);
    });
  }

  /// Calls `visit(index)` with each one's place in the herd.
  template <class Visit>
  void each(const Visit& visit) const {
    each_stretch([&](const Stretch& stretch) {
      for (int index = stretch.begin; index < stretch.end; ++index) visit(index);
    });
  }
};

struct Marking : Members {
  /// The sense's own number for each cell, at View::offset. It starts as anything.
  std::uint16_t* marks;
};

struct Sensing : Members {
  /// By place in the herd. The fan and smell come first.
  std::span<Senses> rows;
  /// This sense's own columns.
  Rows<std::int16_t> columns;
  /// For a sense that marks cells: its marks, and the offset of the cell at which each of the fan's
  /// rays stopped. The fan fills those in.
  const std::uint16_t* marks;
  Rows<std::int32_t> hits;
};

struct Aiming : Members {
  Rows<const std::int16_t> choices;
  const Intents& intents;
  std::vector<Strike>& strikes;

  [[nodiscard]] int choice(int index) const { return *choices[index]; }
};

struct Acting : Members {
  /// One that has been killed has chosen 0.
  Rows<const std::int16_t> choices;
  const Intents& intents;
  Ledger& ledger;

  [[nodiscard]] int choice(int index) const { return *choices[index]; }
  [[nodiscard]] Herd& own_herd() const { return context.herds[band.index]; }
};

/// Bites by creatures of one kind, which have yet to leave their plants.
struct Grazing {
  const CreatureContext& context;
  std::span<const Bite> bites;
  /// By place in the herd: the trait, in 65536ths, what the bite takes, and the share digested.
  std::span<const std::int32_t> values;
  std::span<Energy> taken;
  std::span<double> nourishment;
};

}  // namespace hollow
