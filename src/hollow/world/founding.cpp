
#include <algorithm>
#include <cmath>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/creatures/release.hpp"
#include "hollow/plants/planting.hpp"
#include "hollow/plants/shade.hpp"
#include "hollow/world/measure/census.hpp"
#include "hollow/world/tick.hpp"

namespace hollow {

void Tick::found(const Mask* drawn) {
  const Vegetation& vegetation = context_.vegetation;
  const Extent extent = state_.extent();
  const auto soil = static_cast<double>(std::ranges::count(state_.ground.terrain, Terrain::soil));
  Accounts& accounts = state_.accounts;
  found_soil(parameters_.soil, weather(), state_.ground);

  bool mapped = false;
  for (Cell cell = 0; drawn != nullptr && cell < extent.cells(); ++cell) {
    if ((*drawn)[cell] == 0) continue;
    plant_best_suited(vegetation, cell, context_.dice, accounts);
    mapped = true;
  }
  // Counts are a promise and densities are not, so counted species choose their cells first.
  for (const bool counted : {true, false}) {
    for (int row = 0; row < std::ssize(parameters_.plants.species); ++row) {
      const Species& species = parameters_.plants.species[row];
      if (species.founders.has_value() != counted) continue;
      const std::int64_t count =
          species.founders.value_or(mapped ? 0 : std::llround(species.density * soil));
      const std::int64_t planted =
          plant_many(vegetation, row + 1, count, extent.region(), context_.dice, row, accounts);
      if (counted && planted < count) {
        throw InputError(
            std::format("species.{}.founders is {}, but only {} cells of soil are free",
                        species.name, count, planted));
      }
    }
  }
  each_band_in_round([&](const Band& band) { cast_shade(vegetation, band); });

  for (int row = 0; const Kind& kind : parameters_.kinds) {
    const std::int64_t count = kind.founders.value_or(std::llround(kind.density * soil));
    if (!release(context_, row++, count, extent.region(), state_.next_id, accounts, workers_)) {
      throw InputError(
          std::format("kinds.{}.founders is {}, but the valley has no soil", kind.name, count));
    }
  }

  // What was founded is the opening stock, and not a flow.
  accounts.ledger = {};
  std::ranges::transform(take_census(state_, parameters_, workers_).books, state_.opening.begin(),
                         &Balance::closing);
}

}  // namespace hollow
