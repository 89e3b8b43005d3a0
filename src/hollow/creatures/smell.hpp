#pragma once

#include <array>
#include <span>

#include "hollow/creatures/pasture.hpp"
#include "hollow/creatures/sight.hpp"

namespace hollow {

/// The cells that one creature smells: ahead, right, behind and left.
using Sniffed = std::array<Cell, 4>;

/// Finds the cells that creatures of one kind smell, and starts to fetch them from memory.
void aim_noses(const Pasture& pasture, const Kind& kind, std::span<const Eye> noses,
               std::span<Sniffed> sniffed);

/// Fills in the rows' moisture, plants and scent.
void smell(const Pasture& pasture, std::span<const Sniffed> sniffed, std::span<Senses> rows);

}  // namespace hollow
