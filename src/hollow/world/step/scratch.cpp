#include "hollow/world/step/scratch.hpp"

#include "hollow/creatures/brain/brain.hpp"
#include "hollow/creatures/brain/rule.hpp"
#include "hollow/creatures/brain/wary_rule.hpp"

namespace hollow {

Scratch::Scratch(const State& state, const Parameters& parameters, int threads, Simd simd)
    : processes(processes_of(parameters)),
      view(state.bands),
      next_moisture(state.extent()),
      outside(parameters.kinds.size()),
      bands(state.bands.size()),
      threads(threads),
      sowings(bands.size()) {
  for (BandScratch& band : bands) {
    band.accounts.species.resize(parameters.plants.species.size());
    band.accounts.kinds.resize(parameters.kinds.size());
  }
  for (std::size_t place = 0; place < state.schema.senses.size(); ++place) {
    if (state.schema.senses[place].declared->mark != nullptr) view.add_marks(place);
  }
  for (const DeclaredProcess* process : processes) clock.processes[process->name] = 0;
  retune(parameters, state.schema, simd);
}

std::shared_ptr<const Controller> controller_of(const Kind& kind, const Schema& schema, Simd simd) {
  if (kind.controller == Driver::brain) return std::make_shared<Brain>(kind, schema, simd);
  if (WaryRule::suits(kind)) return std::make_shared<WaryRule>(schema);
  return std::make_shared<Rule>(kind);
}

void Scratch::retune(const Parameters& parameters, const Schema& schema, Simd simd) {
  for (BandScratch& band : bands) band.store_history.clear();
  controllers = outside;
  for (std::size_t kind = 0; kind < controllers.size(); ++kind) {
    if (!controllers[kind]) controllers[kind] = controller_of(parameters.kinds[kind], schema, simd);
  }
}

}  // namespace hollow
