#include "hollow/world/event_effects.hpp"

#include <algorithm>

#include "hollow/creatures/heredity/body.hpp"
#include "hollow/creatures/heredity/traits.hpp"
#include "hollow/creatures/release.hpp"
#include "hollow/plants/planting.hpp"
#include "hollow/world/processes/wildfire.hpp"
#include "hollow/world/step/phases.hpp"

namespace hollow {
namespace {

void refit_creatures(const StepContext& step, const Parameters& before) {
  const Schema old_schema = schema_of(before);
  Accounts& accounts = step.state.accounts;
  for (Herd& herd : step.state.herds) {
    Herd refitted;
    refitted.declared.resize(herd.declared.size());
    for (int index = 0; index < herd.size(); ++index) {
      Creature creature = herd.at(index);
      refit(before.kinds[creature.kind], step.parameters.kinds[creature.kind], creature);
      shift_traits(old_schema, step.state.schema, creature);
      // A change of mass alone keeps a living body's capacity.
      if (before.kinds[creature.kind].store != step.parameters.kinds[creature.kind].store ||
          room_by_traits(old_schema, before.declared, herd.at(index)) !=
              room_by_traits(step.state.schema, step.parameters.declared, creature)) {
        creature.capacity = capacity_of(step.creatures, creature);
        creature.store = std::min(creature.store, creature.capacity);
      }
      const Energy kept = std::min(creature.mass, herd.mass[index]);
      accounts.ledger.enter(flow::kEnergyAdded, creature.mass - kept);
      accounts.ledger.enter(flow::kEnergyRemoved,
                            herd.mass[index] - kept + herd.store[index] - creature.store);
      if (creature.age < creature.lifespan) {
        refitted.add(std::move(creature));
        continue;
      }
      accounts.record(herd.death(index, Cause::age, step.state.tick));
      step.state.ground.drop_litter(herd.cell(index, step.state.extent()),
                                    creature.mass + creature.store, accounts.ledger);
    }
    herd = std::move(refitted);
  }
}

void add_life(const StepContext& step, const Event& event, int batch) {
  const Region region = event.region(step.state.extent());
  if (event.kind.empty()) {
    const auto mark =
        static_cast<SpeciesMark>(row_of(step.parameters.plants.species, event.species) + 1);
    plant_many(step.creatures.vegetation, mark, event.count, region, step.creatures.dice, batch,
               step.state.accounts);
    for (BandScratch& band : step.scratch.bands) band.roster.reset();
  } else {
    release(step.creatures, row_of(step.parameters.kinds, event.kind), event.count, region,
            step.state.next_id, step.state.accounts, step.workers, event.genome);
  }
}

void remove_life(const StepContext& step, const Event& event, int batch) {
  const Extent extent = step.state.extent();
  if (!event.kind.empty()) {
    take_away(step.creatures, row_of(step.parameters.kinds, event.kind), event.share,
              event.region(extent), batch, step.state.accounts);
    return;
  }
  const int mark = row_of(step.parameters.plants.species, event.species) + 1;
  event.region(extent).each([&](int x, int y) {
    const Cell cell = extent.cell(x, y);
    if (!step.creatures.dice.roll(Stream::removal, Dice::pair(batch, cell)).chance(0, event.share))
      return;
    if (step.state.stand.species[cell] == mark)
      step.creatures.vegetation.fell(cell, Cause::removed, step.state.tick, step.state.accounts);
    if (step.state.stand.seed_species[cell] == mark) {
      step.state.accounts.ledger.enter(flow::kEnergyRemoved,
                                       step.creatures.vegetation.take_seed(cell));
    }
  });
}

}  // namespace

void carry_out(const StepContext& step, const Event& event, int batch) {
  // The founders have the first batches.
  batch += kMostSpecies + 1;
  const Extent extent = step.state.extent();
  switch (event.type) {
    case EventType::drought:
      phases::parch(step, event);
      break;
    case EventType::fire:
      event.region(extent).each([&](int x, int y) {
        if (step.state.ground.terrain(x, y) == Terrain::soil)
          ignite(ProcessContext(step), extent.cell(x, y));
      });
      break;
    case EventType::add:
      add_life(step, event, batch);
      break;
    case EventType::remove:
      remove_life(step, event, batch);
      break;
    case EventType::set:
      break;
  }
}

void follow_change(const StepContext& step, const Parameters& before, std::string_view key) {
  if (key.starts_with("kinds.") ||
      std::ranges::contains(step.state.schema.traits, key.substr(0, key.find('.')),
                            &Declaration::name))
    refit_creatures(step, before);
  if (key.starts_with("species.") && key.ends_with(".lifespan"))
    rescale_lives(step.creatures.vegetation, before.plants.species);
}

}  // namespace hollow
