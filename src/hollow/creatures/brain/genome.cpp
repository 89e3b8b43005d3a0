#include "hollow/creatures/brain/genome.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "hollow/core/numbers/maths.hpp"

namespace hollow {
namespace {

using namespace brain;

/// Of a founder's weights: with no instinct, and about a full one.
constexpr double kRandomSpread = 11;
constexpr double kInstinctSpread = 5;

std::int8_t weight_near(double value) {
  return static_cast<std::int8_t>(nearest_whole(std::clamp(value, -127.0, 127.0)));
}

/// Four neurons' worth: turn to food, turn from obstacles, run and breed, and bite.
int instinct_of(Diet diet, int neuron, int link) {
  const bool hunts = diet == Diet::creatures;
  const int ray = link / 3;
  const int side = link < kSmellInputs ? ray - kRays / 2 : 0;
  const bool food =
      link < kSmellInputs && link == input_of(ray, hunts ? Met::creature : Met::plant);
  const int sign = std::clamp(side, -1, 1);
  if (neuron < 2 && link == kInputs + kTurn) return 127;
  if (neuron == 0 && food) return 30 * sign + 10 * side;
  if (neuron == 1 && link == input_of(ray, Met::rock)) return -30 * sign;
  if (neuron == 2 && link == kBiasInput) return 90;
  if (neuron == 2 && (link == kInputs + kThrust || link == kInputs + kBreed)) return 45;
  if (neuron == 2 && link == kInputs + kBite) return hunts ? -20 : 45;
  if (neuron != 3 || !hunts) return 0;
  if (food) return 100;
  if (link == kBiasInput) return -75;
  return link == kInputs + kBite ? 127 : 0;
}

}  // namespace

Genome genome_of(std::span<const std::int8_t> weights) {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): see Genome
  const auto genome = std::make_shared<std::int8_t[]>(weights.size());
  std::ranges::copy(weights, genome.get());
  return genome;
}

void list_by_neuron(const std::int8_t* weights, std::span<std::int8_t> listed) {
  for (int neuron = 0; neuron < std::ssize(listed) / kNeuronWeights; ++neuron) {
    for (int link = 0; link < kNeuronWeights; ++link)
      listed[neuron * kNeuronWeights + link] = weights[place_of(neuron, link)];
  }
}

Genome genome_from_list(std::span<const std::int8_t> listed) {
  const auto neurons = static_cast<int>(listed.size() / kNeuronWeights);
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): see Genome
  const auto genome = std::make_shared<std::int8_t[]>(weights_of(neurons));
  for (int neuron = 0; neuron < neurons; ++neuron) {
    for (int link = 0; link < kNeuronWeights; ++link)
      genome[place_of(neuron, link)] = listed[neuron * kNeuronWeights + link];
  }
  return genome;
}

Genome founder_genome(const Kind& kind, const Dice& dice, std::int64_t id) {
  std::vector<std::int8_t> weights(weights_of(kind.neurons));
  const double spread = kRandomSpread + (kInstinctSpread - kRandomSpread) * kind.instinct;
  Rolls rolls(dice, Stream::founder_brain, id);
  for (int neuron = 0; neuron < kind.neurons; ++neuron) {
    for (int link = 0; link < kNeuronWeights; ++link) {
      const double wired =
          kind.instinct > 0 ? kind.instinct * instinct_of(kind.diet, neuron, link) : 0;
      weights[place_of(neuron, link)] = weight_near(wired + spread * rolls.bell());
    }
  }
  return genome_of(weights);
}

Genome recombined(const Kind& kind, const Genome& bearer, const Genome& mate, const Dice& dice,
                  std::int64_t bearer_id) {
  std::vector<std::int8_t> weights(weights_of(kind.neurons));
  Rolls rolls(dice, Stream::recombination, bearer_id);
  for (int neuron = 0; neuron < kind.neurons; ++neuron) {
    const Genome& parent = rolls.unit() < 0.5 ? bearer : mate;
    for (int link = 0; link < kNeuronWeights; ++link)
      weights[place_of(neuron, link)] = parent[place_of(neuron, link)];
  }
  return genome_of(weights);
}

int mutate(const Kind& kind, double rate, const Dice& dice, std::int64_t bearer_id,
           Genome& genome) {
  if (rate < 1e-7) return 0;
  // The gaps between changed weights are geometric, so only those that change cost a draw.
  Rolls rolls(dice, Stream::brain_mutation, bearer_id);
  const double per_weight = rate < 1 ? 1 / natural_log(1 - rate) : 0;
  const auto gap = [&] {
    return static_cast<std::int64_t>(std::max(0.0, natural_log(rolls.unit()) * per_weight));
  };
  std::vector<std::int8_t> weights;
  int distance = 0;
  for (std::int64_t next = gap(); next < kind.neurons * kNeuronWeights; next += 1 + gap()) {
    if (weights.empty()) weights.assign(genome.get(), genome.get() + weights_of(kind.neurons));
    const auto index = static_cast<int>(next);
    std::int8_t& weight = weights[place_of(index / kNeuronWeights, index % kNeuronWeights)];
    // Most changes are small, to tune a brain, and a few are large enough to rewire it.
    const double size = rolls.unit();
    const double step = kind.brain_step * kUnit * size * size * rolls.bell();
    const std::int8_t changed =
        weight_near(weight + (step == 0 ? 0 : std::copysign(std::max(std::abs(step), 1.0), step)));
    distance += std::abs(changed - weight);
    weight = changed;
  }
  if (!weights.empty()) genome = genome_of(weights);
  return distance;
}

}  // namespace hollow
