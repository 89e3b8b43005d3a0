#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hollow/creatures/context.hpp"
#include "hollow/creatures/senses/body_senses.hpp"
#include "hollow/creatures/senses/sight.hpp"

namespace hollow {

/// The sense rows of one band, by place in the herd, and the working memory that makes them.
struct Perception {
  std::vector<Senses> rows;
  /// The declared senses' columns, `stride` to a creature.
  std::vector<std::int16_t> declared;
  int stride = 0;
  std::vector<Mind> minds;
  /// Where the rays stopped, if any sense marks cells.
  std::vector<std::int32_t> hits;
};

/// Has each sense that marks cells mark those of a band.
void mark_for_senses(const CreatureContext& context, const Band& band, View& view);

void sense(const CreatureContext& context, const Band& band, Perception& perception);

/// Asks each kind's controller what its creatures do.
void decide(const Schema& schema, std::span<const std::shared_ptr<const Controller>> controllers,
            const Herd& herd, Perception& perception, Intents& intents);

/// Takes back the choices that a kind cannot make, and cuts the declared ones to their ranges.
void limit_actions(const Schema& schema, const Herd& herd, Intents& intents);

/// Lets the scent on a band fade. It is called every kSoilPeriod ticks.
void fade_scent(const Band& band, Grid<Scent>& scent);

}  // namespace hollow
