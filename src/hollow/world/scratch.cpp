#include "hollow/world/scratch.hpp"

#include "hollow/creatures/brain.hpp"
#include "hollow/creatures/rule.hpp"

namespace hollow {

Scratch::Scratch(const State& state, const Parameters& parameters, int threads, Simd simd)
    : view(state.extent()),
      next_moisture(state.extent()),
      growth(parameters.plants, parameters.soil),
      outside(parameters.kinds.size()),
      bands(state.extent().bands()),
      threads(threads),
      sowings(bands.size()) {
  for (BandScratch& band : bands) {
    band.accounts.species.resize(parameters.plants.species.size());
    band.accounts.kinds.resize(parameters.kinds.size());
  }
  retune(parameters, simd);
}

void Scratch::retune(const Parameters& parameters, Simd simd) {
  growth = GrowthTable(parameters.plants, parameters.soil);
  controllers = outside;
  for (std::size_t kind = 0; kind < controllers.size(); ++kind) {
    const Kind& row = parameters.kinds[kind];
    if (controllers[kind]) continue;
    if (row.controller == Driver::brain) {
      controllers[kind] = std::make_shared<Brain>(row, simd);
    } else {
      controllers[kind] = std::make_shared<Rule>(row);
    }
  }
}

}  // namespace hollow
