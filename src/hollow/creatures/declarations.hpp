#pragma once

// A trait, a sense and an action are each declared once. docs/extending.md walks through one.
// Several threads call their functions at once, each for one band.

#include <span>

#include "hollow/core/declaration.hpp"
#include "hollow/creatures/controller.hpp"

namespace hollow {

struct CreatureContext;
struct Grazing;
struct Marking;
struct Sensing;
struct Aiming;
struct Acting;

/// A declared trait is held in 65536ths.
inline constexpr double kTraitParts = 65536;

/// An inherited number. A kind has it if its row gives the founders' value, under this name.
struct DeclaredTrait : Declaration {
  /// It runs from 0 to this, which is at most 30,000.
  double most = 1;
  /// Whether `most` is the same place as 0.
  bool ring = false;
  /// The usual size of its change at a birth, unless a kind gives another.
  double mutation = 0.01;
  /// What a difference of 1 adds to the gap between two that might mate.
  double mate_weight = 0;
  /// Multiplies the most that a creature with this value can store.
  double (*capacity)(const DeclaredParameters& parameters, double value) = nullptr;
  /// May lessen what some bites take, and change what they are worth.
  void (*graze)(const Grazing& grazing) = nullptr;
};

/// One number that a sense gives, from 0 to kFull.
struct SenseColumn {
  std::string_view name;
  /// The column that takes its place in a mirror; unless given, itself.
  std::string_view mirror;
};

struct DeclaredSense : Declaration {
  /// None for the fan and smell, which have places in Senses.
  std::vector<SenseColumn> senses;
  /// The brain takes each column times this many eighths, up to 127. It counts 64 as 1.
  int eighths = 2;
  /// Energy a tick, unless a kind gives another.
  double cost = 0;
  /// Whether it tells what other creatures are. The unwary of a trial lack those that do.
  bool wary = false;
  /// Before any band perceives: writes on its band's cells what the sense will read of them.
  void (*mark)(const Marking& marking) = nullptr;
  /// Fills in its columns, which start at zero. It may read every band, and changes no state.
  void (*perceive)(const Sensing& sensing) = nullptr;
  /// For a sense that has a place in Senses: makes a row as it would be without it.
  void (*blank)(Senses& row) = nullptr;
};

/// One number that a controller chooses.
struct DeclaredAction : Declaration {
  /// For the four that have a place in Action.
  std::int16_t Action::* member = nullptr;
  /// Choices are cut to the range from 0 to this.
  int most = kFull;
  /// Before anything changes. It may read every band, and add strikes.
  void (*aim)(const Aiming& aiming) = nullptr;
  /// After feeding and before moving. It may change its own band, through the books.
  void (*act)(const Acting& acting) = nullptr;
};

/// Each adds to the catalogue, and must come before any scenario is read. They return true, so
/// that a file can declare by initialising a constant.
bool declare(DeclaredTrait trait);
bool declare(DeclaredSense sense);
bool declare(DeclaredAction action);

const Catalogue<DeclaredTrait>& declared_traits();
const Catalogue<DeclaredSense>& declared_senses();
const Catalogue<DeclaredAction>& declared_actions();

/// All three sorts.
std::vector<const Declaration*> creature_declarations();

}  // namespace hollow
