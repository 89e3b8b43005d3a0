#pragma once

// Each tuned kernel written again as the plainest loop that does the job, from the model's rules.

#include <span>
#include <vector>

#include "hollow/creatures/schema.hpp"
#include "hollow/creatures/senses/sight.hpp"
#include "hollow/ground/soil.hpp"
#include "hollow/world/state.hpp"

namespace hollow::twins {

/// What each cell answers, a byte to a cell.
Grid<std::uint8_t> answers_of(const Grid<Terrain>& terrain, const Grid<SpeciesMark>& plants,
                              std::span<const Eye> creatures);
Fan cast_fan(const Grid<std::uint8_t>& answers, const Eye& eye);

void grow(const Flora& flora, const Soil& soil, Energy light, Stand& stand, Ground& ground,
          Ledger& ledger);

/// `schema` is that of the kind alone. Adds its declared actions to `choices`.
Action think(const Kind& kind, const Schema& schema, const Senses& row, Mind& mind,
             const std::int16_t* declared, std::vector<std::int16_t>& choices);

/// `next` is working memory of the grid's size.
void step_soil(const SoilStep& step, Ground& ground, Grid<Water>& next, Ledger& ledger);

/// The turn, the cost of speed, and then the upkeep.
void pay_costs(std::span<const Kind> kinds, std::span<const Action> actions, Herd& herd,
               Ledger& ledger);

/// Each creature steps at the speed and heading that it has.
void walk(const Grid<Terrain>& terrain, Herd& herd);

/// The cost of a bite and what it takes, for a herd of which none has struck or been struck.
void feed(const Vegetation& vegetation, std::span<const Kind> kinds,
          std::span<const Action> actions, Herd& herd, Ledger& ledger);

/// A row of senses, but for its rays.
Senses smell_and_feel(const State& state, const Parameters& parameters, const Creature& creature);

}  // namespace hollow::twins
