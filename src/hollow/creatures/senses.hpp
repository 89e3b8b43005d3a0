#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hollow/creatures/feelings.hpp"
#include "hollow/creatures/pasture.hpp"
#include "hollow/creatures/sight.hpp"
#include "hollow/creatures/smell.hpp"

namespace hollow {

/// The sense rows of one band, by place in the herd, and the working memory that makes them.
struct Perception {
  std::vector<Senses> rows;
  std::vector<Mind> minds;
};

void sense(const Pasture& pasture, const Band& band, const Herd& herd, Perception& perception);

/// Asks each kind's controller what its creatures do.
void decide(std::span<const std::shared_ptr<const Controller>> controllers, const Herd& herd,
            Perception& perception, Intents& intents);

/// Lets the scent on a band fade. It is called every kSoilPeriod ticks.
void fade_scent(const Band& band, Grid<Scent>& scent);

}  // namespace hollow
