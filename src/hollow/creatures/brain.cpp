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

/// What a ray gives the brain.
struct Glimpse {
  /// 110 at the first sample, 20 at four cells, and 0 for nothing. A steep fall lets the nearest
  /// thing outweigh all the others.
  std::int16_t nearness;
  /// Where its weights lie from the ray's first.
  std::uint16_t channel;
};

/// By how many samples off, and what it met.
constexpr auto kGlimpses = [] {
  std::array<std::array<Glimpse, 8>, kLongestSight * kSamplesPerCell + 1> glimpses{};
  for (int samples = 1; samples < std::ssize(glimpses); ++samples) {
    for (const Met met : {Met::plant, Met::creature, Met::water, Met::rock}) {
      glimpses[samples][static_cast<int>(met)] = {
          static_cast<std::int16_t>(15000 / ((7 + samples) * (16 + samples))),
          static_cast<std::uint16_t>(kBlock * input_of(0, met))};
    }
  }
  return glimpses;
}();

HWY_INLINE Sums weights_at(const std::int8_t* weights) {
  return hn::PromoteTo(Neurons{}, hn::LoadU(hn::Rebind<std::int8_t, Neurons>{}, weights));
}

HWY_INLINE Sums spread(std::ptrdiff_t input) {
  return hn::Load(Neurons{}, kSpread[input + 128].data());
}

template <int kBits>
HWY_INLINE Sums shrunk(std::int16_t sense) {
  return hn::ShiftRight<kBits>(hn::Set(Neurons{}, sense));
}

HWY_INLINE Sums plus(Sums sums, Sums weights, Sums input) {
  return hn::SaturatedAdd(sums, hn::Mul(weights, input));
}

HWY_INLINE Sums scaled_within(Sums sums, int least, int most) {
  return hn::Min(hn::Max(hn::ShiftRight<6>(sums), spread(least)), spread(most));
}

/// What a block's neurons, or the outputs, make of the senses and of their mirror image.
struct Sides {
  Row direct;
  Row mirror;
};

/// Some of a block's neurons.
HWY_INLINE void fire(const Senses& row, const Memory& memory, const std::int8_t* weights,
                     std::int16_t* direct_out, std::int16_t* mirror_out) {
  const auto from = [&](int input) HWY_ATTR { return weights_at(weights + input * kBlock); };

  const auto capped = [](std::ptrdiff_t value) HWY_ATTR {
    return hn::Min(hn::Set(Neurons{}, static_cast<std::int16_t>(value)), spread(kUnit));
  };

  Sums direct = hn::ShiftLeft<6>(from(kBiasInput));
  direct = plus(direct, from(kBodyInputs), shrunk<2>(row.store));
  direct = plus(direct, from(kBodyInputs + 1), shrunk<2>(row.speed));
  direct = plus(direct, from(kBodyInputs + 2), capped(row.rest));
  direct = plus(direct, from(kBodyInputs + 3), spread(127 * ((row.last_bite + 1) >> 8)));
  const auto each_smell = [&](int side, const auto& add) HWY_ATTR {
    add(kSmellInputs, shrunk<3>(row.moisture[side]));
    add(kSmellInputs + 4, shrunk<3>(row.plants[side]));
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
    const Glimpse& glimpse = kGlimpses[row.rays[ray].samples][static_cast<int>(row.rays[ray].met)];
    const Sums nearness = hn::Set(Neurons{}, glimpse.nearness);
    const std::int8_t* const channel = weights + glimpse.channel;
    direct = plus(direct, weights_at(channel + 3 * kBlock * ray), nearness);
    mirror = plus(mirror, weights_at(channel + 3 * kBlock * (kRays - 1 - ray)), nearness);
  }
  hn::StoreU(scaled_within(direct, 0, 127), Neurons{}, direct_out);
  hn::StoreU(scaled_within(mirror, 0, 127), Neurons{}, mirror_out);
}

HWY_INLINE void fire_block(const Senses& row, const Mind& mind, int block, Sides& neurons) {
  for (int lane = 0; lane < kBlock; lane += kNeuronLanes) {
    fire(row, mind.memory, mind.weights + (block * kBlockWeights + lane), &neurons.direct[lane],
         &neurons.mirror[lane]);
  }
}

/// Adds a block's neurons into the outputs.
HWY_INLINE void answer(const Sides& neurons, const std::int8_t* block, Sides& outputs) {
  for (int lane = 0; lane < kBlock; lane += kNeuronLanes) {
    Sums direct = hn::LoadU(Neurons{}, &outputs.direct[lane]);
    Sums mirror = hn::LoadU(Neurons{}, &outputs.mirror[lane]);
    for (int neuron = 0; neuron < kBlock; ++neuron) {
      const Sums weights = weights_at(block + (kInputs + neuron) * kBlock + lane);
      direct = plus(direct, weights, hn::Set(Neurons{}, neurons.direct[neuron]));
      mirror = plus(mirror, weights, hn::Set(Neurons{}, neurons.mirror[neuron]));
    }
    hn::StoreU(direct, Neurons{}, &outputs.direct[lane]);
    hn::StoreU(mirror, Neurons{}, &outputs.mirror[lane]);
  }
}

HWY_INLINE Action action_of(const Sides& outputs, int turn) {
  const auto mean = [&](Output output) {
    return static_cast<std::int16_t>((outputs.direct[output] + outputs.mirror[output]) / 16);
  };
  const int lean = outputs.direct[kTurn] - outputs.mirror[kTurn];
  return {static_cast<std::int16_t>(lean * 3 * turn / (2 * kUnit * kUnit)), mean(kThrust),
          mean(kBite), mean(kBreed)};
}

HWY_INLINE void remember(const Row& outputs, std::int8_t* memory) {
  const hn::CappedTag<std::int16_t, kMemories> d;
  const hn::Rebind<std::int8_t, decltype(d)> bytes;
  for (std::size_t slot = 0; slot < kMemories; slot += hn::MaxLanes(d)) {
    const auto scaled = hn::ShiftRight<6>(hn::LoadU(d, &outputs[kRemember + slot]));
    const auto kept = hn::Min(hn::Max(scaled, hn::Set(d, -kUnit)), hn::Set(d, kUnit));
    hn::StoreU(hn::DemoteTo(bytes, kept), bytes, memory + slot);
  }
}

/// Out of line, g++ would drop it as a function with no effect.
HWY_INLINE void fetch(const std::int8_t* block) {
  for (int line = 0; line < kBlockWeights; line += kCacheLine) hwy::Prefetch(block + line);
  hwy::Prefetch(block + kBlockWeights - 1);
}

// Each layer runs for a batch of creatures before the next starts, so that no step waits on the
// one before it.
void brain_kernel(int neurons, int turn, std::span<const Senses> rows, std::span<Mind> minds,
                  std::span<Action> actions) {
  constexpr std::size_t kBatch = 16;
  // Weights are scattered through memory, and fetching them sets the pace unless it starts early.
  constexpr std::size_t kAhead = 6;
  std::array<Sides, kBatch> fired;    // NOLINT(*-member-init): written before it is read
  std::array<Sides, kBatch> outputs;  // NOLINT(*-member-init): likewise
  const auto coming = [&](std::size_t creature) {
    return minds[std::min(creature, rows.size() - 1)].weights;
  };
  for (std::size_t i = 0; i < std::min(kAhead, rows.size()); ++i) fetch(coming(i));
  for (std::size_t first = 0; first < rows.size(); first += kBatch) {
    const std::size_t count = std::min(kBatch, rows.size() - first);
    for (int block = 0; block < blocks_of(neurons); ++block) {
      for (std::size_t i = 0; i < count; ++i) {
        fetch(coming(first + i + kAhead) + block * kBlockWeights);
        fire_block(rows[first + i], minds[first + i], block, fired[i]);
        if (block == 0) outputs[i] = {};
      }
      for (std::size_t i = 0; i < count; ++i)
        answer(fired[i], minds[first + i].weights + block * kBlockWeights, outputs[i]);
    }
    for (std::size_t i = 0; i < count; ++i) {
      actions[first + i] = action_of(outputs[i], turn);
      remember(outputs[i].direct, minds[first + i].memory.data());
      remember(outputs[i].mirror, minds[first + i].memory.data() + kMemories);
    }
  }
}

Activity activity_kernel(int neurons, const Senses& row, const Mind& mind) {
  Activity activity;
  for (int block = 0; block < blocks_of(neurons); ++block) {
    Sides fired{};
    fire_block(row, mind, block, fired);
    for (int neuron = 0; neuron < std::min(kBlock, neurons - block * kBlock); ++neuron) {
      activity.direct.push_back(fired.direct[neuron]);
      activity.mirror.push_back(fired.mirror[neuron]);
    }
  }
  return activity;
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(brain_kernel);
HWY_EXPORT(activity_kernel);

Activity Brain::activity(const Senses& row, const Mind& mind) const {
  return HOLLOW_KERNEL(simd_, activity_kernel)(neurons_, row, mind);
}

void Brain::decide(std::span<const Senses> rows, std::span<Mind> minds,
                   std::span<Action> actions) const {
  HOLLOW_KERNEL(simd_, brain_kernel)(neurons_, turn_, rows, minds, actions);
}

}  // namespace hollow
#endif
