#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hollow/creatures/context.hpp"
#include "hollow/creatures/senses/body_senses.hpp"
#include "hollow/creatures/senses/sight.hpp"
#include "hollow/creatures/senses/smell.hpp"

namespace hollow {

/// The sense rows of one band, by place in the herd, and the working memory that makes them.
struct Perception {
  std::vector<Senses> rows;
  std::vector<Mind> minds;
};

void sense(const CreatureContext& context, const Band& band, const Herd& herd,
           Perception& perception);

/// Asks each kind's controller what its creatures do.
void decide(std::span<const std::shared_ptr<const Controller>> controllers, const Herd& herd,
            Perception& perception, Intents& intents);

/// Lets the scent on a band fade. It is called every kSoilPeriod ticks.
void fade_scent(const Band& band, Grid<Scent>& scent);

}  // namespace hollow
