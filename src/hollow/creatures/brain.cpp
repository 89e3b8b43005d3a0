#include "hollow/creatures/brain.hpp"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/brain.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "hollow/core/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

using namespace brain;

// A lane to each neuron of a block, or to each output. Sums saturate, so their order is fixed.
using Neurons = hn::CappedTag<std::int16_t, kBlock>;
using Sums = hn::Vec<Neurons>;
constexpr int kNeuronLanes = hn::MaxLanes(Neurons{});

using Row = std::array<std::int16_t, kBlock>;

/// Every input value across all the lanes, from -128. Loading one is cheaper than spreading it.
alignas(kCacheLine) constexpr auto kSpread = [] {
  std::array<Row, 256> rows{};
  for (int value = 0; value < 256; ++value)
    rows[value].fill(static_cast<std::int16_t>(value - 128));
  return rows;
}();

/// By what a ray met and how many samples off: 110 at the first sample, 20 at four cells, and 0 for
/// nothing. A steep fall lets the nearest thing outweigh all the others.
constexpr auto kNearness = [] {
  std::array<std::array<std::uint8_t, kLongestSight * kSamplesPerCell + 1>, 5> nearness{};
  for (std::size_t samples = 1; samples < nearness[0].size(); ++samples) {
    for (std::size_t met = 1; met < nearness.size(); ++met)
      nearness[met][samples] = 15000 / ((7 + samples) * (16 + samples));
  }
  return nearness;
}();

/// By what a ray met: where its weights lie from the ray's first.
constexpr std::array<std::uint8_t, 5> kChannel = {
    0, kBlock* input_of(0, Met::plant), kBlock* input_of(0, Met::creature),
    kBlock* input_of(0, Met::water), kBlock* input_of(0, Met::rock)};

HWY_INLINE Sums weights_at(const std::int8_t* weights) {
  return hn::PromoteTo(Neurons{}, hn::LoadU(hn::Rebind<std::int8_t, Neurons>{}, weights));
}

HWY_INLINE Sums spread(std::ptrdiff_t input) {
  return hn::Load(Neurons{}, kSpread[input + 128].data());
}

HWY_INLINE Sums plus(Sums sums, Sums weights, Sums input) {
  return hn::SaturatedAdd(sums, hn::Mul(weights, input));
}

HWY_INLINE Sums scaled_within(Sums sums, int least, int most) {
  return hn::Min(hn::Max(hn::ShiftRight<6>(sums), spread(least)), spread(most));
}

/// Some of a block's neurons, on the senses and on their mirror image. Inlined into the loop over
/// blocks, its inputs would be hoisted out of it and spilt.
HWY_NOINLINE void fire(const Senses& row, const Memory& memory, const std::int8_t* weights,
                       std::int16_t* direct_out, std::int16_t* mirror_out) {
  const auto from = [&](int input) HWY_ATTR { return weights_at(weights + input * kBlock); };
  const auto quarter = [](std::ptrdiff_t value) HWY_ATTR { return spread(value >> 2); };
  const auto capped = [](std::ptrdiff_t value) HWY_ATTR {
    return hn::Min(hn::Set(Neurons{}, static_cast<std::int16_t>(value)), spread(kUnit));
  };

  Sums direct = hn::ShiftLeft<6>(from(kBiasInput));
  direct = plus(direct, from(kBodyInputs), quarter(row.store));
  direct = plus(direct, from(kBodyInputs + 1), quarter(row.speed));
  direct = plus(direct, from(kBodyInputs + 2), capped(row.rest));
  direct = plus(direct, from(kBodyInputs + 3), spread(row.last_bite >> 1));
  const auto each_smell = [&](int side, const auto& add) HWY_ATTR {
    add(kSmellInputs, spread(row.moisture[side] >> 3));
    add(kSmellInputs + 4, spread(row.plants[side] >> 3));
    add(kSmellInputs + 8, capped(row.scent[side]));
  };
  each_smell(0, [&](int first, Sums smelt) HWY_ATTR { direct = plus(direct, from(first), smelt); });
  each_smell(
      2, [&](int first, Sums smelt) HWY_ATTR { direct = plus(direct, from(first + 2), smelt); });

  Sums mirror = direct;
  const auto to_both = [&](int input, int mirrored, Sums value) HWY_ATTR {
    direct = plus(direct, from(input), value);
    mirror = plus(mirror, from(mirrored), value);
  };
  each_smell(1, [&](int first, Sums smelt) HWY_ATTR { to_both(first + 1, first + 3, smelt); });
  each_smell(3, [&](int first, Sums smelt) HWY_ATTR { to_both(first + 3, first + 1, smelt); });
  for (int slot = 0; slot < kMemories; ++slot) {
    direct = plus(direct, from(kMemoryInputs + slot), spread(memory[slot]));
    mirror = plus(mirror, from(kMemoryInputs + slot), spread(memory[kMemories + slot]));
  }
  for (int ray = 0; ray < kRays; ++ray) {
    const auto met = static_cast<std::size_t>(row.rays[ray].met);
    const Sums nearness = spread(kNearness[met][row.rays[ray].samples]);
    const std::int8_t* const channel = weights + kChannel[met];
    direct = plus(direct, weights_at(channel + 3 * kBlock * ray), nearness);
    mirror = plus(mirror, weights_at(channel + 3 * kBlock * (kRays - 1 - ray)), nearness);
  }
  hn::StoreU(scaled_within(direct, 0, 127), Neurons{}, direct_out);
  hn::StoreU(scaled_within(mirror, 0, 127), Neurons{}, mirror_out);
}

/// Adds a block's neurons into the outputs.
HWY_INLINE void answer(const Row& neurons, const std::int8_t* weights, Row& outputs) {
  for (int lane = 0; lane < kBlock; lane += kNeuronLanes) {
    Sums sums = hn::LoadU(Neurons{}, &outputs[lane]);
    for (int neuron = 0; neuron < kBlock; ++neuron) {
      sums = plus(sums, weights_at(weights + (kInputs + neuron) * kBlock + lane),
                  hn::Set(Neurons{}, neurons[neuron]));
    }
    hn::StoreU(sums, Neurons{}, &outputs[lane]);
  }
}

void brain_kernel(int neurons, int turn, std::span<const Senses> rows, std::span<Mind> minds,
                  std::span<Action> actions) {
  // Weights are scattered through memory, and fetching them sets the pace unless it starts early.
  constexpr std::size_t kAhead = 4;
  const int size = weights_of(neurons);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::int8_t* const coming = minds[std::min(i + kAhead, rows.size() - 1)].weights;
    for (int line = 0; line < kBlockWeights; line += kCacheLine) hwy::Prefetch(coming + line);
    hwy::Prefetch(coming + kBlockWeights - 1);

    Mind& mind = minds[i];
    Row direct{};
    Row mirror{};
    for (const std::int8_t* block = mind.weights; block < mind.weights + size;
         block += kBlockWeights) {
      Row direct_neurons;
      Row mirror_neurons;
      for (int lane = 0; lane < kBlock; lane += kNeuronLanes) {
        fire(rows[i], mind.memory, block + lane, &direct_neurons[lane], &mirror_neurons[lane]);
      }
      answer(direct_neurons, block, direct);
      answer(mirror_neurons, block, mirror);
    }
    const auto mean = [&](Output output) {
      return static_cast<std::int16_t>((direct[output] + mirror[output]) / 16);
    };
    actions[i] = {
        static_cast<std::int16_t>((direct[kTurn] - mirror[kTurn]) * 3 * turn / (2 * kUnit * kUnit)),
        mean(kThrust), mean(kBite), mean(kBreed)};
    for (int lane = 0; lane < kBlock; lane += kNeuronLanes) {
      hn::StoreU(scaled_within(hn::LoadU(Neurons{}, &direct[lane]), -kUnit, kUnit), Neurons{},
                 &direct[lane]);
      hn::StoreU(scaled_within(hn::LoadU(Neurons{}, &mirror[lane]), -kUnit, kUnit), Neurons{},
                 &mirror[lane]);
    }
    std::copy_n(&direct[kRemember], kMemories, mind.memory.begin());
    std::copy_n(&mirror[kRemember], kMemories, mind.memory.begin() + kMemories);
  }
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(brain_kernel);

void Brain::decide(std::span<const Senses> rows, std::span<Mind> minds,
                   std::span<Action> actions) const {
  HOLLOW_KERNEL(simd_, brain_kernel)(neurons_, turn_, rows, minds, actions);
}

}  // namespace hollow
#endif
