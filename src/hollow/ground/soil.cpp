#include "hollow/ground/soil.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/ground/soil.cpp"
#include <hwy/foreach_target.h>

#include "hollow/core/layout/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

HWY_INLINE Reals share_down(Reals amount, double rate) {
  return hn::Floor(hn::Mul(amount, all(rate)));
}

/// The water that crosses an edge from its west or north side. Both cells work out the same
/// figure, so what leaves one arrives in the other.
HWY_INLINE Reals crossing(const SoilStep& step, Reals from, Reals to, Reals fall) {
  const Reals slope = hn::Mul(hn::Sub(fall, all(kLevel)), all(step.downhill));
  const Reals running = hn::Mul(slope, hn::IfThenElse(hn::Gt(slope, all(0)), from, to));
  const Reals spreading = hn::Mul(hn::Sub(from, to), all(step.spread));
  return hn::IfThenZeroElse(hn::Eq(fall, all(kClosed)), hn::Trunc(hn::Add(running, spreading)));
}

HWY_INLINE auto is_soil(const Terrain* terrain) {
  return hn::Eq(load(reinterpret_cast<const std::uint8_t*>(terrain)),
                all(static_cast<int>(Terrain::soil)));
}

void move_water(SoilStep step, Cell begin, Cell end, const Ground& ground, Water* next,
                Ledger& ledger) {
  const int width = ground.extent().width;
  const Water* const moisture = ground.moisture.data();
  const std::uint8_t* const east = ground.fall_east.data();
  const std::uint8_t* const south = ground.fall_south.data();
  const std::uint8_t* const water_table = ground.water_table.data();
  const Terrain* const terrain = ground.terrain.data();
  Tally rained;
  Tally seeped;
  Tally evaporated;
  Tally ran_off;
  for (Cell cell = begin; cell < end; cell += kLanes) {
    const Water* const here = moisture + cell;
    const Reals before = load(here);
    const Reals in =
        hn::Add(crossing(step, load(here - 1), before, load(east + cell - 1)),
                crossing(step, load(here - width), before, load(south + cell - width)));
    const Reals out = hn::Add(crossing(step, before, load(here + 1), load(east + cell)),
                              crossing(step, before, load(here + width), load(south + cell)));
    const Reals rain = hn::IfThenElseZero(is_soil(terrain + cell), all(step.rain));
    Reals water = hn::Add(hn::Add(before, hn::Sub(in, out)), rain);

    const Reals gap = hn::Sub(hn::Mul(load(water_table + cell), all(step.table)), water);
    const Reals seepage = share_down(hn::Max(gap, all(0)), step.seepage);
    water = hn::Add(water, seepage);
    const Reals evaporation = share_down(water, step.evaporation);
    water = hn::Sub(water, evaporation);
    const Reals kept = hn::Min(water, all(step.capacity));

    store(kept, next + cell);
    rained.add(rain);
    seeped.add(seepage);
    evaporated.add(evaporation);
    ran_off.add(hn::Sub(water, kept));
  }
  ledger[flow::kRain] += rained.total();
  ledger[flow::kSeepage] += seeped.total();
  ledger[flow::kEvaporation] += evaporated.total();
  ledger[flow::kRunoff] += ran_off.total();
}

void cycle_minerals(SoilStep step, Cell begin, Cell end, Ground& ground, const Water* moisture,
                    Ledger& ledger) {
  const Terrain* const terrain = ground.terrain.data();
  Energy* const litter = ground.litter.data();
  Minerals* const litter_minerals = ground.litter_minerals.data();
  Minerals* const minerals = ground.minerals.data();
  Tally rotted;
  Tally weathered;
  Tally leached;
  for (Cell cell = begin; cell < end; cell += kLanes) {
    const Reals wetness = hn::Div(load(moisture + cell), all(step.capacity));
    const Reals rot = hn::Mul(all(step.rot), hn::Add(all(0.25), hn::Mul(all(0.75), wetness)));
    const Reals tissue = load(litter + cell);
    const Reals held = load(litter_minerals + cell);
    const Reals gone = hn::Ceil(hn::Mul(tissue, rot));
    const Reals freed = hn::Ceil(hn::Mul(held, rot));

    const Reals free = load(minerals + cell);
    const Reals leaching = hn::Mul(all(step.leaching), hn::Add(all(1), hn::Mul(all(0.5), wetness)));
    const Reals washed = hn::Floor(hn::Mul(free, leaching));
    const Reals fresh = hn::IfThenElseZero(is_soil(terrain + cell), all(step.weathering));

    store(hn::Sub(tissue, gone), litter + cell);
    store(hn::Sub(held, freed), litter_minerals + cell);
    const Reals gathered = hn::Add(hn::Sub(free, washed), hn::Add(freed, fresh));
    const Reals kept = hn::Min(gathered, all(kMostQuanta));
    store(kept, minerals + cell);
    rotted.add(gone);
    weathered.add(fresh);
    leached.add(hn::Add(washed, hn::Sub(gathered, kept)));
  }
  ledger[flow::kRot] += rotted.total();
  ledger[flow::kWeathering] += weathered.total();
  ledger[flow::kLeaching] += leached.total();
}

void soil_kernel(const SoilStep& step, const Band& band, Ground& ground, Water* next_moisture,
                 Ledger& ledger) {
  for (Cell begin = band.begin; begin < band.end; begin += Tally::kCells) {
    const Cell end = std::min(band.end, begin + Tally::kCells);
    move_water(step, begin, end, ground, next_moisture, ledger);
    cycle_minerals(step, begin, end, ground, next_moisture, ledger);
  }
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(soil_kernel);

SoilStep::SoilStep(const Soil& soil, const Weather& weather)
    : capacity(Water::of(soil.capacity).quanta),
      rain(Water::of(weather.rain * kSoilPeriod).quanta),
      table(capacity * weather.table / 255),
      seepage(soil.seepage * kSoilPeriod),
      evaporation(soil.evaporation * kSoilPeriod * weather.evaporation),
      spread(soil.spread * kSoilPeriod),
      downhill(soil.downhill * kSoilPeriod / kSteepest),
      weathering(Minerals::of(soil.minerals * soil.leaching * kSoilPeriod).quanta),
      leaching(soil.leaching * kSoilPeriod),
      rot(soil.rot * kSoilPeriod) {}

void found_soil(const Soil& soil, const Weather& weather, Ground& ground) {
  for (Cell cell = 0; cell < ground.extent().cells(); ++cell) {
    if (ground.terrain[cell] != Terrain::soil) continue;
    const double wetness = std::min(1.0, weather.table * ground.water_table[cell] / 255);
    ground.moisture[cell] = Water::of(soil.capacity * wetness);
    ground.minerals[cell] = Minerals::of(soil.minerals / (1 + 0.5 * wetness));
  }
}

void step_soil(Simd simd, const SoilStep& step, const Band& band, Ground& ground,
               Grid<Water>& next_moisture, Ledger& ledger) {
  HOLLOW_KERNEL(simd, soil_kernel)(step, band, ground, next_moisture.data(), ledger);
}

}  // namespace hollow
#endif
