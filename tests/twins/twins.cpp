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

/// The usual outputs, and then the declared ones that each block of neurons gives.
struct Outputs {
  std::array<int, brain::kBlock> usual{};
  std::vector<std::vector<int>> declared;
};

/// Sums saturate, so the inputs are listed, by their links' names, in the order in which they are
/// added. `mirrored` swaps left for right.
std::vector<std::pair<std::string, int>> inputs_of(const Schema& schema, const Senses& row,
                                                   const Mind& mind, const std::int16_t* declared,
                                                   bool mirrored) {
  using namespace brain;
  std::vector<std::pair<std::string, int>> inputs = {
      {"bias", kUnit},
      {"body.store", row.store / 4},
      {"body.speed", row.speed / 4},
      {"body.rest", std::min<int>(row.rest, kUnit)},
      {"body.whole_bite", row.last_bite == kFull ? 127 : 0}};
  for (const int side : {0, 2, 1, 3}) {
    const std::string name(kSideNames[mirrored ? (4 - side) % 4 : side]);
    inputs.emplace_back("smell.moisture." + name, row.moisture[side] / 8);
    inputs.emplace_back("smell.plants." + name, row.plants[side] / 8);
    inputs.emplace_back("smell.scent." + name, std::min<int>(row.scent[side], kUnit));
  }
  for (int slot = 0; slot < kMemories; ++slot)
    inputs.emplace_back(std::format("memory.{}", slot),
                        mind.memory[slot + (mirrored ? kMemories : 0)]);
  for (int ray = 0; ray < kRays; ++ray) {
    const Ray seen = row.rays[ray];
    inputs.emplace_back(std::format("fan.{}.{}", mirrored ? 8 - ray : ray,
                                    seen.met >= Met::water ? "solid" : name_of(seen.met)),
                        15000 / ((7 + seen.samples) * (16 + seen.samples)));
  }
  for (const auto& [sense, first] : schema.senses) {
    for (int place = first; const SenseColumn& column : sense->senses) {
      inputs.emplace_back(
          std::format("{}.{}", sense->name,
                      mirrored && !column.mirror.empty() ? column.mirror : column.name),
          std::min(declared[place++] * sense->eighths / 8, 127));
    }
  }
  return inputs;
}

/// One run of the network. An input that the brain has no link for counts for nothing.
Outputs outputs_of(const Schema& schema, const Mind& mind,
                   std::span<const std::pair<std::string, int>> inputs) {
  const Wiring& wiring = schema.anatomies.front().wiring;
  const std::vector<std::string> names = wiring.names();
  const auto add = [](int sum, int term) { return std::clamp(sum + term, -32768, 32767); };
  const auto each_weight = [&](std::string_view name, const auto& visit) {
    const auto found = std::ranges::find(names, name);
    for (int neuron = 0; found != names.end() && neuron < wiring.neurons; ++neuron)
      visit(neuron, mind.weights[wiring.place_of(neuron, wiring.links[found - names.begin()])]);
  };

  std::vector<int> neurons(wiring.neurons);
  for (const auto& input : inputs)
    each_weight(input.first, [&](int neuron, int weight) {
      neurons[neuron] = add(neurons[neuron], weight * input.second);
    });
  for (int& neuron : neurons) neuron = std::clamp(neuron / brain::kUnit, 0, 127);

  Outputs outputs;
  for (int output = brain::kInputs; int& sum : outputs.usual)
    each_weight(brain::usual_links()[output++],
                [&](int neuron, int weight) { sum = add(sum, weight * neurons[neuron]); });
  for (const auto& [action, column] : schema.actions) {
    std::vector<int>& sums = outputs.declared.emplace_back(brain::blocks_of(wiring.neurons));
    each_weight(action->name, [&](int neuron, int weight) {
      sums[neuron / brain::kBlock] += weight * neurons[neuron];
    });
  }
  return outputs;
}

}  // namespace

Action think(const Kind& kind, const Schema& schema, const Senses& row, Mind& mind,
             const std::int16_t* declared, std::vector<std::int16_t>& choices) {
  const auto [direct, direct_blocks] =
      outputs_of(schema, mind, inputs_of(schema, row, mind, declared, false));
  const auto [mirror, mirror_blocks] =
      outputs_of(schema, mind, inputs_of(schema, row, mind, declared, true));
  for (std::size_t action = 0; action < direct_blocks.size(); ++action) {
    int choice = 0;
    for (std::size_t block = 0; block < direct_blocks[action].size(); ++block)
      choice =
          std::clamp(choice + (direct_blocks[action][block] + mirror_blocks[action][block]) / 16,
                     -32767, 32767);
    choices.push_back(static_cast<std::int16_t>(choice));
  }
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
