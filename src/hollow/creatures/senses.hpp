#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hollow/creatures/feelings.hpp"
#include "hollow/creatures/pasture.hpp"
#include "hollow/creatures/sight.hpp"
#include "hollow/creatures/smell.hpp"

namespace hollow {

/// The sense rows of one band, grouped by kind so that each controller gets one batch.
struct Perception {
  /// For each row, the creature's place in the herd.
  std::vector<int> members;
  /// For each kind, its first row; then the number of rows.
  std::vector<int> starts;
  std::vector<Senses> rows;

  std::vector<Eye> eyes;
  std::vector<Fan> fans;

  Feelings feelings;
  std::vector<Mind> minds;
  std::vector<Action> actions;

  /// The part of a column that belongs to one kind.
  template <class Column>
  [[nodiscard]] auto of_kind(int kind, Column& column) const {
    return std::span(column).subspan(starts[kind], starts[kind + 1] - starts[kind]);
  }
};

void sense(const Pasture& pasture, const Herd& herd, Perception& perception);

/// Asks each kind's controller what its creatures do.
void decide(std::span<const std::shared_ptr<const Controller>> controllers, const Herd& herd,
            Perception& perception, Intents& intents);

/// Lets the scent on a band fade. It is called every kSoilPeriod ticks.
void fade_scent(const Band& band, Grid<Scent>& scent);

}  // namespace hollow
