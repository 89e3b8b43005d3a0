#pragma once

// A brain's weights. They come in blocks of eight neurons: a row of eight weights for each input,
// one to each neuron, and then a row for each neuron, one to each output. 64 is a weight of 1.

#include <cstdint>
#include <memory>
#include <span>

#include "hollow/core/numbers/random.hpp"
#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/kind.hpp"

namespace hollow {

/// Never changed once made, so a child with no mutation shares its parent's.
// NOLINTNEXTLINE(modernize-avoid-c-arrays): one allocation holds the count and the weights
using Genome = std::shared_ptr<const std::int8_t[]>;

namespace brain {

inline constexpr int kUnit = 64;
inline constexpr int kBlock = 8;
inline constexpr int kMemories = 4;

/// A ray feeds one of three inputs, by what it met: plant, creature, or water or rock.
constexpr int input_of(int ray, Met met) {
  return 3 * ray + (met >= Met::water ? 2 : static_cast<int>(met == Met::creature));
}
/// Moisture, plants and scent, each on four sides.
inline constexpr int kSmellInputs = 3 * kRays;
/// Store, speed, rest and last bite.
inline constexpr int kBodyInputs = kSmellInputs + 12;
inline constexpr int kMemoryInputs = kBodyInputs + 4;
inline constexpr int kBiasInput = kMemoryInputs + kMemories;
inline constexpr int kInputs = kBiasInput + 1;

enum Output : std::uint8_t { kTurn, kThrust, kBite, kBreed, kRemember };

inline constexpr int kBlockWeights = (kInputs + kBlock) * kBlock;
inline constexpr int kNeuronWeights = kInputs + kBlock;

constexpr int blocks_of(int neurons) { return (neurons + kBlock - 1) / kBlock; }
/// The length of a genome. The weights of neurons that only fill out a block stay zero.
constexpr int weights_of(int neurons) { return blocks_of(neurons) * kBlockWeights; }

/// Where a neuron's weight lies: from input `link`, or to output `link - kInputs`.
constexpr int place_of(int neuron, int link) {
  const int within = link < kInputs ? link * kBlock + neuron % kBlock
                                    : (kInputs + neuron % kBlock) * kBlock + link - kInputs;
  return neuron / kBlock * kBlockWeights + within;
}

}  // namespace brain

/// Users meet weights neuron by neuron: each one's from the inputs, and then to the outputs.
void list_by_neuron(const std::int8_t* weights, std::span<std::int8_t> listed);
Genome genome_from_list(std::span<const std::int8_t> listed);

Genome genome_of(std::span<const std::int8_t> weights);

/// Random weights, with the kind's share of instinct wired in.
Genome founder_genome(const Kind& kind, const Dice& dice, std::int64_t id);

/// Each neuron, with all its weights, from one parent or the other.
Genome recombined(const Kind& kind, const Genome& bearer, const Genome& mate, const Dice& dice,
                  std::int64_t bearer_id);

/// Changes each weight with chance `rate`, and returns the sum of the changes' sizes.
int mutate(const Kind& kind, double rate, const Dice& dice, std::int64_t bearer_id, Genome& genome);

}  // namespace hollow
