#include "hollow/world/step/phases.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "hollow/creatures/costs.hpp"
#include "hollow/creatures/living.hpp"
#include "hollow/creatures/mechanism.hpp"
#include "hollow/plants/shade.hpp"

namespace hollow::phases {
namespace {

void note(const StepContext& step, const Band& band, Item item) {
  if (step.scratch.itemised) step.own(band).store_history.note(item, step.herd(band));
}

}  // namespace

void step_soil(const StepContext& step) {
  const SoilStep rates(step.parameters.soil, step.weather());
  step.each_band([&](const Band& band) {
    hollow::step_soil(step.creatures.simd, rates, band, step.state.ground,
                      step.scratch.next_moisture, step.own(band).accounts.ledger);

    fade_scent(band, step.state.scent);
  });
  std::swap(step.state.ground.moisture, step.scratch.next_moisture);
  for (const Event& drought : step.droughts) parch(step, drought);
}

void parch(const StepContext& step, const Event& drought) {
  Ground& ground = step.state.ground;
  const Extent extent = step.state.extent();
  const double kept = (1 - drought.severity) * step.parameters.soil.capacity / 255;
  step.each_band([&](const Band& band) {
    drought.region(extent).within({0, band.top, extent.width, band.bottom}).each([&](int x, int y) {
      Water lost = ground.moisture(x, y);
      ground.moisture(x, y) = lost.take(Water::of(kept * ground.water_table(x, y)));
      step.own(band).accounts.ledger.enter(flow::kDrought, lost);
    });
  });
}

void seed(const StepContext& step) {
  const Vegetation& vegetation = step.creatures.vegetation;
  const std::span sowings(step.scratch.sowings);
  step.each_band([&](const Band& band) {
    age_and_seed(vegetation, band, step.creatures.dice, step.creatures.mutation,
                 step.parameters.climate.light, sowings[band.index], step.own(band).accounts);
  });
  step.each_band([&](const Band& band) {
    cast_shade(vegetation, band);
    land_seeds(vegetation, band, step.creatures.dice, sowings, step.own(band).accounts.ledger);
  });
  step.each_band([&](const Band& band) {
    sprout(vegetation, sowings[band.index], step.own(band).accounts);
    step.own(band).roster.reset();
  });
}

void grow(const StepContext& step, const Band& band) {
  std::optional<Roster>& roster = step.own(band).roster;
  if (!roster) roster.emplace(step.creatures.vegetation, band);
  hollow::grow(step.creatures.simd, step.creatures.vegetation, *roster, step.light,
               step.own(band).accounts.ledger,
               grazing_ahead(step.creatures, band, roster->clumps.size()));
}

void mark_view(const StepContext& step, const Band& band) {
  step.scratch.view.mark(step.creatures.simd, band, step.state.ground.terrain,
                         step.state.stand.species, step.herd(band));
  mark_for_senses(step.creatures, band, step.scratch.view);
}

void weave_view(const StepContext& step, const Band& band) {
  step.scratch.view.weave(step.creatures.simd, band);
}

void sense(const StepContext& step, const Band& band) {
  hollow::sense(step.creatures, band, step.thread().perception);
}

void decide(const StepContext& step, const Band& band) {
  hollow::decide(step.state.schema, step.scratch.controllers, step.herd(band),
                 step.thread().perception, step.own(band).intents);
}

void aim(const StepContext& step, const Band& band) {
  note(step, band, Item::opening);
  step.own(band).strikes.clear();
  Intents& intents = step.own(band).intents;
  if (step.scratch.observation.is_overruled())
    limit_actions(step.state.schema, step.herd(band), intents);
  for (const auto& [action, column] : step.state.schema.actions) {
    if (action->aim == nullptr || step.herd(band).size() == 0) continue;
    action->aim({{step.creatures, band, *action},
                 std::as_const(intents).declared_rows().from(0, column),
                 intents,
                 step.own(band).strikes});
  }
  step.herd(band).each_stretch([&](const Stretch& stretch) {
    if (step.creatures.kinds[stretch.kind].diet == Diet::creatures)
      hollow::aim(step.creatures, band.index, stretch, step.own(band).intents,
                  step.own(band).strikes);
  });
}

void conceive(const StepContext& step, const Band& band) {
  hollow::conceive(step.creatures, band.index, step.own(band).intents, step.own(band).newborns);
}

void gather_strikes(const StepContext& step) {
  std::vector<Strike>& strikes = step.scratch.strikes;
  strikes.clear();
  for (const BandScratch& band : step.scratch.bands) strikes.append_range(band.strikes);
  std::ranges::sort(
      strikes, {}, [](const Strike& strike) { return std::tuple(strike.order, strike.hunter_id); });
}

void land_strikes(const StepContext& step) {
  gather_strikes(step);
  for (const Strike& strike : step.scratch.strikes) {
    land_strike(step.creatures, strike, step.scratch.bands[strike.hunter.band].intents,
                step.scratch.bands[strike.prey.band].intents, step.state.accounts);
  }
}

void bear(const StepContext& step, const Band& band) {
  step.own(band).creature_ticks += step.herd(band).size();
  note(step, band, Item::prey);
  hollow::bear(step.herd(band), step.own(band).intents, step.own(band).newborns);
  note(step, band, Item::child);
}

void feed(const StepContext& step, const Band& band) {
  open_jaws(step.creatures, step.herd(band), step.own(band).intents, step.thread().jaws,
            step.own(band).accounts.ledger);
  note(step, band, Item::biting);
  graze(step.creatures, step.herd(band), step.thread().jaws, step.own(band).accounts);
  note(step, band, Item::food);
}

void do_declared(const StepContext& step, const Band& band) {
  const Intents& intents = step.own(band).intents;
  for (const auto& [action, column] : step.state.schema.actions) {
    if (action->act == nullptr || step.herd(band).size() == 0) continue;
    action->act({{step.creatures, band, *action},
                 intents.declared_rows().from(0, column),
                 intents,
                 step.own(band).accounts.ledger});
  }
  note(step, band, Item::acting);
}

void move(const StepContext& step, const Band& band) {
  step.herd(band).memory.swap(step.own(band).intents.memories);
  hollow::move(step.creatures, step.herd(band), step.own(band).intents,
               step.own(band).accounts.ledger);
  note(step, band, Item::moving);
  leave(band, step.herd(band), step.own(band).intents, step.own(band).leavers);
}

void name_newborns(const StepContext& step) {
  std::vector<Newborn*>& newborns = step.scratch.newborns;
  newborns.clear();
  for (BandScratch& band : step.scratch.bands) {
    for (Newborn& newborn : band.newborns) newborns.push_back(&newborn);
  }
  std::ranges::sort(newborns, {}, &Newborn::parent);
  for (Newborn* newborn : newborns) {
    newborn->child.id = step.state.next_id++;
    LifeEvent birth = newborn->child.birth(step.state.tick);
    birth.other = newborn->parent;
    birth.distance = newborn->distance;
    step.state.accounts.record(birth);
    if (const int column = step.state.schema.species_column; column >= 0)
      step.state.accounts.encounters.births.push_back(
          {newborn->child.declared[column], newborn->mate_species});
  }
}

void arrive(const StepContext& step, const Band& band) {
  const auto take_in = [&](std::vector<Creature>& creatures) {
    for (Creature& creature : creatures) step.herd(band).add(std::move(creature));
  };
  if (band.index > 0) take_in(step.scratch.bands[band.index - 1].leavers.south);
  if (band.index + 1 < std::ssize(step.scratch.bands))
    take_in(step.scratch.bands[band.index + 1].leavers.north);
  for (Newborn& newborn : step.own(band).newborns) step.herd(band).add(std::move(newborn.child));
}

void live(const StepContext& step, const Band& band) {
  pay_upkeep(step.creatures.simd, step.creatures.kinds, step.state.schema, step.herd(band),
             step.own(band).accounts.ledger);
  mark_time(step.creatures, step.herd(band));
  age_and_die(step.creatures, band, step.herd(band), step.own(band).accounts);
  step.herd(band).tidy();
}

}  // namespace hollow::phases
