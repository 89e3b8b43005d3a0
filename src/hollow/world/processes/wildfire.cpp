#include "hollow/world/processes/wildfire.hpp"

#include "hollow/ground/fire.hpp"

namespace hollow {
namespace {

void spread_fire(const ProcessContext& context) {
  State& state = context.state;
  if (state.tick % kSoilPeriod == 0)
    context.each_band(
        [&](const Band& band, Accounts& /*accounts*/) { fade_scorch(band, state.ground); });
  for (const Cell cell :
       advance_flames(context.parameters.declared.of<Fire>(), context.parameters.soil,
                      state.stand.mass, context.creatures.dice, state.ground)) {
    ignite(context, cell);
  }
}

}  // namespace

void ignite(const ProcessContext& context, Cell cell) {
  State& state = context.state;
  context.creatures.vegetation.fell(cell, Cause::fire, state.tick, state.accounts);
  burn(context.parameters.declared.of<Fire>(), cell, state.ground, state.accounts.ledger);
}

DeclaredProcess fire_process() {
  DeclaredProcess fire{
      {"fire", "Lightning starts fires, which spread by fuel and dryness", Fire{}}};
  fire.period = kFirePeriod;
  fire.in_trials = false;
  fire.run = spread_fire;
  return fire;
}

}  // namespace hollow
