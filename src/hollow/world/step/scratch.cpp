#include "hollow/world/step/scratch.hpp"

#include "hollow/creatures/brain/brain.hpp"
#include "hollow/creatures/brain/rule.hpp"

namespace hollow {

Scratch::Scratch(const State& state, const Parameters& parameters, int threads, Simd simd)
    : view(state.bands),
      next_moisture(state.extent()),
      outside(parameters.kinds.size()),
      bands(state.bands.size()),
      threads(threads),
      sowings(bands.size()) {
  for (BandScratch& band : bands) {
    band.accounts.species.resize(parameters.plants.species.size());
    band.accounts.kinds.resize(parameters.kinds.size());
  }
  retune(parameters, simd);
}

std::shared_ptr<const Controller> controller_of(const Kind& kind, Simd simd) {
  if (kind.controller == Driver::brain) return std::make_shared<Brain>(kind, simd);
  return std::make_shared<Rule>(kind);
}

void Scratch::retune(const Parameters& parameters, Simd simd) {
  for (BandScratch& band : bands) band.store_history.clear();
  controllers = outside;
  for (std::size_t kind = 0; kind < controllers.size(); ++kind) {
    if (!controllers[kind]) controllers[kind] = controller_of(parameters.kinds[kind], simd);
  }
}

}  // namespace hollow
