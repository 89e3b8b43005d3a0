#include <algorithm>

#include "hollow/creatures/heredity/body.hpp"
#include "hollow/creatures/release.hpp"
#include "hollow/plants/planting.hpp"
#include "hollow/world/tick.hpp"

namespace hollow {

void Tick::carry_out(const Event& event, int batch) {
  // The founders have the first batches.
  batch += kMostSpecies + 1;
  const Extent extent = state_.extent();
  switch (event.type) {
    case EventType::drought:
      each_band_in_round([&](const Band& band) { parch(event, band); });
      break;
    case EventType::fire:
      event.region(extent).each([&](int x, int y) {
        if (state_.ground.terrain(x, y) == Terrain::soil) burn(extent.cell(x, y));
      });
      break;
    case EventType::add:
      add(event, batch);
      break;
    case EventType::remove:
      remove(event, batch);
      break;
    case EventType::set:
      break;
  }
}

void Tick::refit(const Parameters& before, std::string_view key) {
  if (key.starts_with("kinds.")) refit_creatures(before.kinds);
  if (key.starts_with("species.") && key.ends_with(".lifespan"))
    rescale_lives(context_.vegetation, before.plants.species);
}

void Tick::refit_creatures(std::span<const Kind> before) {
  Accounts& accounts = state_.accounts;
  for (Herd& herd : state_.herds) {
    Herd refitted;
    for (int index = 0; index < herd.size(); ++index) {
      Creature creature = herd.at(index);
      hollow::refit(before[creature.kind], parameters_.kinds[creature.kind], creature);
      const Energy kept = std::min(creature.mass, herd.mass[index]);
      accounts.ledger.enter(flow::kEnergyAdded, creature.mass - kept);
      accounts.ledger.enter(flow::kEnergyRemoved,
                            herd.mass[index] - kept + herd.store[index] - creature.store);
      if (creature.age < creature.lifespan) {
        refitted.add(std::move(creature));
        continue;
      }
      accounts.record(herd.death(index, Cause::age, state_.tick));
      state_.ground.drop_litter(herd.cell(index, state_.extent()), creature.mass + creature.store,
                                accounts.ledger);
    }
    herd = std::move(refitted);
  }
}

void Tick::parch(const Event& drought, const Band& band) {
  Ground& ground = state_.ground;
  const Extent extent = state_.extent();
  const double kept = (1 - drought.severity) * parameters_.soil.capacity / 255;
  drought.region(extent).within({0, band.top, extent.width, band.bottom}).each([&](int x, int y) {
    Water lost = ground.moisture(x, y);
    ground.moisture(x, y) = lost.take(Water::of(kept * ground.water_table(x, y)));
    own(band).accounts.ledger.enter(flow::kDrought, lost);
  });
}

void Tick::add(const Event& event, int batch) {
  const Region region = event.region(state_.extent());
  if (event.kind.empty()) {
    const auto mark =
        static_cast<SpeciesMark>(row_of(parameters_.plants.species, event.species) + 1);
    plant_many(context_.vegetation, mark, event.count, region, context_.dice, batch,
               state_.accounts);
    for (BandScratch& band : scratch_.bands) band.roster.reset();
  } else {
    release(context_, row_of(parameters_.kinds, event.kind), event.count, region, state_.next_id,
            state_.accounts, workers_);
  }
}

void Tick::remove(const Event& event, int batch) {
  const Extent extent = state_.extent();
  if (!event.kind.empty()) {
    take_away(context_, row_of(parameters_.kinds, event.kind), event.share, event.region(extent),
              batch, state_.accounts);
    return;
  }
  const int mark = row_of(parameters_.plants.species, event.species) + 1;
  event.region(extent).each([&](int x, int y) {
    const Cell cell = extent.cell(x, y);
    if (!context_.dice.roll(Stream::removal, Dice::pair(batch, cell)).chance(0, event.share))
      return;
    if (state_.stand.species[cell] == mark)
      context_.vegetation.fell(cell, Cause::removed, state_.tick, state_.accounts);
    if (state_.stand.seed_species[cell] == mark) {
      state_.accounts.ledger.enter(flow::kEnergyRemoved, context_.vegetation.take_seed(cell));
    }
  });
}

}  // namespace hollow
