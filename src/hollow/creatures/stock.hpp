#pragma once

// Founders that another run evolved, as text that a scenario can hold. Each is one word:
// mass, top speed, store at which to breed and gift in thousandths, then sight, hue, and the
// brain's weights in hexadecimal, parted by commas.

#include <string>
#include <vector>

#include "hollow/creatures/herd.hpp"

namespace hollow {

/// One line, with its end.
std::string stock_text(const Creature& creature, const Kind& kind);

/// The traits and genomes in a kind's `genomes`. Throws InputError.
std::vector<Creature> stock_of(const Kind& kind);

}  // namespace hollow
