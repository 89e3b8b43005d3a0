#pragma once

// Founders that another run evolved, as text that a scenario can hold. Each is one word:
// mass, top speed, store at which to breed and gift in thousandths, then sight, hue, and the
// usual weights in hexadecimal, parted by commas. A declared trait or link follows as NAME=VALUE.

#include <string>
#include <vector>

#include "hollow/creatures/herd.hpp"
#include "hollow/creatures/schema.hpp"

namespace hollow {

/// One line, with its end.
std::string stock_text(const Creature& creature, const Anatomy& anatomy);

/// A row's traits, as `genomes_row` spells them.
std::string genomes_row_of(const Kind& row);

/// Gives a kind that has `genomes` a `genomes_row`, unless it has one.
void pin_genomes_row(Kind& kind, std::string row);

/// One word as a creature of the kind at `row` in the schema, unscaled. Throws InputError.
Creature stock_creature(std::string_view word, const Kind& kind, const Schema& schema, int row);

/// The founders in a kind's `genomes`, scaled as its row is from `genomes_row`. The kind is at
/// `row` in the schema. A trait that the text lacks has the kind's value, and a link the weight 0.
/// Throws InputError.
std::vector<Creature> stock_of(const Kind& kind, const Schema& schema, int row);

}  // namespace hollow
