#include "hollow/world/founding.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/creatures/release.hpp"
#include "hollow/plants/planting.hpp"
#include "hollow/plants/shade.hpp"
#include "hollow/world/measure/census.hpp"

namespace hollow {

void found(const StepContext& step, const Mask* drawn) {
  const Vegetation& vegetation = step.creatures.vegetation;
  const Extent extent = step.state.extent();
  const auto soil =
      static_cast<double>(std::ranges::count(step.state.ground.terrain, Terrain::soil));
  Accounts& accounts = step.state.accounts;
  found_soil(step.parameters.soil, step.weather(), step.state.ground);

  bool mapped = false;
  for (Cell cell = 0; drawn != nullptr && cell < extent.cells(); ++cell) {
    if ((*drawn)[cell] == 0) continue;
    plant_best_suited(vegetation, cell, step.creatures.dice, accounts);
    mapped = true;
  }
  // Counts are a promise and densities are not, so counted species choose their cells first.
  for (const bool counted : {true, false}) {
    for (int row = 0; row < std::ssize(step.parameters.plants.species); ++row) {
      const Species& species = step.parameters.plants.species[row];
      if (species.founders.has_value() != counted) continue;
      const std::int64_t count =
          species.founders.value_or(mapped ? 0 : std::llround(species.density * soil));
      const std::int64_t planted = plant_many(vegetation, row + 1, count, extent.region(),
                                              step.creatures.dice, row, accounts);
      if (counted && planted < count) {
        throw InputError(
            std::format("species.{}.founders is {}, but only {} cells of soil are free",
                        species.name, count, planted));
      }
    }
  }
  step.each_band([&](const Band& band) { cast_shade(vegetation, band); });

  for (int row = 0; const Kind& kind : step.parameters.kinds) {
    const std::int64_t count = kind.founders.value_or(std::llround(kind.density * soil));
    if (!release(step.creatures, row++, count, extent.region(), step.state.next_id, accounts,
                 step.workers)) {
      throw InputError(
          std::format("kinds.{}.founders is {}, but the valley has no soil", kind.name, count));
    }
  }

  // What was founded is the opening stock, and not a flow.
  accounts.ledger = {};
  std::ranges::transform(take_census(step.state, step.parameters, step.workers).books,
                         step.state.opening.begin(), &Balance::closing);
}

}  // namespace hollow
