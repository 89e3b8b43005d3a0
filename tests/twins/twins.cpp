#include "twins/twins.hpp"

#include <algorithm>

#include "hollow/plants/growth.hpp"

namespace hollow::twins {

Grid<std::uint8_t> answers_of(const Grid<Terrain>& terrain, const Grid<SpeciesMark>& plants,
                              std::span<const Eye> creatures) {
  Grid<std::uint8_t> answers(terrain.extent());
  for (Cell cell = 0; cell < terrain.extent().cells(); ++cell) {
    Met met = plants[cell] != kBare ? Met::plant : Met::nothing;
    if (terrain[cell] == Terrain::water) met = Met::water;
    if (terrain[cell] == Terrain::rock) met = Met::rock;
    answers[cell] = static_cast<std::uint8_t>(met);
  }
  for (const Eye& eye : creatures)
    answers(cell_of(eye.x), cell_of(eye.y)) = static_cast<std::uint8_t>(Met::creature);
  return answers;
}

Fan cast_fan(const Grid<std::uint8_t>& answers, const Eye& eye) {
  // A quarter of a direction is whole in these units, so every position is exact.
  constexpr int kBits = kDirectionBits + 2;
  const Extent extent = answers.extent();
  Fan fan{};
  for (int ray = 0; ray < kRays; ++ray) {
    const Direction way = direction_of(heading_of(eye.heading + (ray - 4) * 15));
    std::int64_t x = std::int64_t{eye.x} << (kBits - kPositionBits);
    std::int64_t y = std::int64_t{eye.y} << (kBits - kPositionBits);
    Ray seen{0, Met::nothing};
    while (seen.met == Met::nothing && seen.samples < 4 * eye.sight) {
      ++seen.samples;
      const auto cell_x = static_cast<int>((x += way.east) >> kBits);
      const auto cell_y = static_cast<int>((y += way.south) >> kBits);
      if (cell_x == cell_of(eye.x) && cell_y == cell_of(eye.y)) continue;
      seen.met =
          extent.contains(cell_x, cell_y) ? static_cast<Met>(answers(cell_x, cell_y)) : Met::rock;
    }
    fan[ray] = seen;
  }
  return fan;
}

void grow(const Flora& flora, const Soil& soil, Energy light, Stand& stand, Ground& ground,
          Ledger& ledger) {
  const double offer = std::min(1.0, soil.offer / soil.capacity);
  const double grams_a_mineral = 1 / flora.minerals;
  for (Cell cell = 0; cell < ground.extent().cells(); ++cell) {
    const Energy mass = stand.mass[cell];
    if (mass == Energy{}) continue;
    const Species& species = flora.species[stand.species[cell] - 1];
    const double lit = light.quanta * (kFullShade - stand.shade[cell]) / kFullShade;
    const Water water = ground.moisture[cell].times_down(offer);
    const double room =
        std::clamp((ground.minerals[cell].quanta - kMineralMargin) * grams_a_mineral, 0.0,
                   kMostQuanta - mass.quanta);

    const Energy paid = mass.times_up(species.upkeep);
    const Energy caught{round_down(
        std::min({lit * species.share, water.quanta / species.thirst, paid.quanta + room}))};
    const Water drawn = std::min(water, Water{round_up(caught.quanta * species.thirst)});
    stand.mass[cell] += caught - paid;
    ground.moisture[cell] -= drawn;
    ground.minerals[cell] -= flora.minerals_in(stand.mass[cell]) - flora.minerals_in(mass);
    ledger.enter(flow::kLight, caught);
    ledger.enter(flow::kUpkeep, paid);
    ledger.enter(flow::kTranspiration, drawn);
  }
}

namespace {

/// One run of the network. `mirrored` swaps left for right.
std::array<int, brain::kBlock> outputs_of(const Kind& kind, const Senses& row, const Mind& mind,
                                          bool mirrored) {
  using namespace brain;
  // Sums saturate, so the inputs are listed in the order in which they are added.
  std::array<std::pair<int, int>, 30> inputs = {
      {{kBiasInput, kUnit},
       {kBodyInputs, row.store / 4},
       {kBodyInputs + 1, row.speed / 4},
       {kBodyInputs + 2, std::min<int>(row.rest, kUnit)},
       {kBodyInputs + 3, row.last_bite == kFull ? 127 : 0}}};
  std::size_t count = 5;
  for (const int side : {0, 2, 1, 3}) {
    const int input = kSmellInputs + (mirrored ? (4 - side) % 4 : side);
    inputs[count++] = {input, row.moisture[side] / 8};
    inputs[count++] = {input + 4, row.plants[side] / 8};
    inputs[count++] = {input + 8, std::min<int>(row.scent[side], kUnit)};
  }
  for (int slot = 0; slot < kMemories; ++slot)
    inputs[count++] = {kMemoryInputs + slot, mind.memory[slot + (mirrored ? kMemories : 0)]};
  for (int ray = 0; ray < kRays; ++ray) {
    const Ray seen = row.rays[ray];
    inputs[count++] = {
        input_of(mirrored ? 8 - ray : ray, seen.met),
        seen.met == Met::nothing ? 0 : 15000 / ((7 + seen.samples) * (16 + seen.samples))};
  }

  const auto add = [](int sum, int term) { return std::clamp(sum + term, -32768, 32767); };
  std::array<int, kBlock> outputs{};
  for (int neuron = 0; neuron < kind.neurons; ++neuron) {
    int sum = 0;
    for (const auto& [input, value] : inputs)
      sum = add(sum, mind.weights[place_of(neuron, input)] * value);
    for (int output = 0; output < kBlock; ++output) {
      outputs[output] = add(outputs[output], mind.weights[place_of(neuron, kInputs + output)] *
                                                 std::clamp(sum / kUnit, 0, 127));
    }
  }
  return outputs;
}

}  // namespace

Action think(const Kind& kind, const Senses& row, Mind& mind) {
  const auto direct = outputs_of(kind, row, mind, false);
  const auto mirror = outputs_of(kind, row, mind, true);
  for (int slot = 0; slot < 8; ++slot) {
    mind.memory[slot] = static_cast<std::int8_t>(
        std::clamp((slot < 4 ? direct : mirror)[4 + slot % 4] >> 6, -64, 64));
  }
  const auto mean = [&](int output) {
    return static_cast<std::int16_t>((direct[output] + mirror[output]) / 16);
  };
  return {static_cast<std::int16_t>((direct[0] - mirror[0]) * 3 * kind.turn / 8192), mean(1),
          mean(2), mean(3)};
}

void step_soil(const SoilStep& step, Ground& ground, Grid<Water>& next, Ledger& ledger) {
  const Extent extent = ground.extent();
  std::ranges::copy(ground.moisture, next.begin());
  const auto cross = [&](Cell from, Cell to, std::uint8_t fall) {
    if (fall == kClosed) return;
    const double slope = (fall - kLevel) * step.downhill;
    const double running = slope * ground.moisture[slope > 0 ? from : to].quanta;
    const double spreading = (ground.moisture[from] - ground.moisture[to]).quanta * step.spread;
    const Water moved{static_cast<double>(static_cast<std::int64_t>(running + spreading))};
    next[from] -= moved;
    next[to] += moved;
  };
  for (Cell cell = 0; cell < extent.cells(); ++cell) {
    cross(cell, cell + 1, ground.fall_east[cell]);
    cross(cell, cell + extent.width, ground.fall_south[cell]);
  }

  for (Cell cell = 0; cell < extent.cells(); ++cell) {
    if (ground.terrain[cell] != Terrain::soil) continue;
    Water water = next[cell] + Water{step.rain};
    const Water seeped{round_down(
        std::max(0.0, ground.water_table[cell] * step.table - water.quanta) * step.seepage)};
    water += seeped;
    ledger.enter(flow::kRain, {step.rain});
    ledger.enter(flow::kSeepage, seeped);
    ledger.enter(flow::kEvaporation, water.take(water.times_down(step.evaporation)));
    ground.moisture[cell] = water.take({step.capacity});
    ledger.enter(flow::kRunoff, water);

    const double wetness = ground.moisture[cell].quanta / step.capacity;
    const double rot = step.rot * (0.25 + 0.75 * wetness);
    Minerals& free = ground.minerals[cell];
    ledger.enter(flow::kRot, ground.litter[cell].take(ground.litter[cell].times_up(rot)));
    ledger.enter(flow::kLeaching, free.take(free.times_down(step.leaching * (1 + 0.5 * wetness))));
    ledger.enter(flow::kWeathering, {step.weathering});
    free += Minerals{step.weathering} +
            ground.litter_minerals[cell].take(ground.litter_minerals[cell].times_up(rot));
  }
}

}  // namespace hollow::twins
