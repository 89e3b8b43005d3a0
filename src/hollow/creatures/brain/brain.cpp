#include "hollow/creatures/brain/brain.hpp"

#include "hollow/creatures/senses/sight.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/brain/brain.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "hollow/core/layout/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

using namespace brain;

/// A block's neurons, or the outputs: for the senses, and then for their mirror image. Sums
/// saturate, so their order is fixed.
struct alignas(4 * kBlock) Sides : std::array<std::int16_t, 2 * kBlock> {};
using Lanes = hn::CappedTag<std::int16_t, 2 * kBlock>;
using Sums = hn::Vec<Lanes>;
constexpr int kSumLanes = hn::MaxLanes(Lanes{});

/// Weights and inputs are both held in the high byte of a lane, where one shuffle puts them, and
/// the high half of their product is then the product of the bytes.
constexpr int kRaised = 256;

/// What a ray gives the brain.
struct Glimpse {
  /// 0 for nothing.
  std::int16_t nearness;
  /// Where its weights lie from the ray's first.
  std::uint16_t channel;
};

/// By eight times how many samples off, plus what it met.
constexpr auto kGlimpses = [] {
  std::array<Glimpse, 8 * (kLongestSight * kSamplesPerCell + 1)> glimpses{};
  for (int samples = 1; 8 * samples < std::ssize(glimpses); ++samples) {
    for (const Met met : {Met::plant, Met::creature, Met::water, Met::rock}) {
      glimpses[8 * samples + static_cast<int>(met)] = {
          static_cast<std::int16_t>(nearness_at(samples) * kRaised),
          static_cast<std::uint16_t>(kBlock * input_of(0, met))};
    }
  }
  return glimpses;
}();

/// The lanes of Sides from `lane` on, with eight bytes for each side.
HWY_INLINE Sums raised(int lane, const std::int8_t* direct, const std::int8_t* mirror) {
  const std::int8_t* const own = lane < kBlock ? direct : mirror;
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(Lanes{}, static_cast<std::int16_t>(own[lane % kBlock] * kRaised));
#else
  const hn::Repartition<std::int8_t, Lanes> d;
  const auto spread = [&](const std::int8_t* bytes) HWY_ATTR {
    std::uint64_t eight = 0;
    std::memcpy(&eight, bytes, sizeof eight);
    return hn::BitCast(d, hn::Set(hn::Repartition<std::uint64_t, Lanes>{}, eight));
  };
  auto both = spread(own);
  if (kSumLanes > kBlock) both = hn::ConcatUpperLower(d, spread(mirror), both);
  return hn::BitCast(Lanes{}, hn::InterleaveLower(d, hn::Zero(d), both));
#endif
}

/// One value of each side, across that side's lanes.
HWY_INLINE Sums spread(int lane, const Sides& values, int place) {
  const std::int16_t* const own = &values[lane / kBlock * kBlock];
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(Lanes{}, own[place]);
#else
  return hn::TableLookupBytes(hn::Load(Lanes{}, own),
                              hn::Set(Lanes{}, static_cast<std::int16_t>(0x0100 + 0x0202 * place)));
#endif
}

HWY_INLINE Sums plus(Sums sums, Sums weights, Sums inputs) {
  return hn::SaturatedAdd(sums, hn::MulHigh(weights, inputs));
}

/// What a creature brings to every block, beside its rays.
struct Inputs {
  /// The columns of Senses from `moisture` to `rest`, each brought within 0 to kUnit.
  Sides scaled;
  Sides memory;
};

constexpr std::size_t column_of(std::size_t offset) {
  return (offset - offsetof(Senses, moisture)) / sizeof(std::int16_t);
}

HWY_INLINE void prepare(const Senses& row, const Mind& mind, Inputs& inputs) {
  // Moisture and plants count an eighth, store and speed a quarter, and the others in full.
  static constexpr Sides kEighths = {{1, 1, 1, 1, 1, 1, 1, 1, 8, 8, 8, 8, 2, 2, 0, 8}};
  static_assert(column_of(offsetof(Senses, rest)) + 1 == kEighths.size());
  const auto* const columns = reinterpret_cast<const std::int16_t*>(&row) +
                              offsetof(Senses, moisture) / sizeof(std::int16_t);
  const auto mirrored =
      std::bit_cast<Memory>(std::rotr(std::bit_cast<std::uint64_t>(mind.memory), 8 * kMemories));
  for (int lane = 0; lane < 2 * kBlock; lane += kSumLanes) {
    const Sums eighths = hn::LoadU(Lanes{}, columns + lane) * hn::Load(Lanes{}, &kEighths[lane]);
    const Sums scaled = hn::Min(hn::ShiftRight<3>(eighths), hn::Set(Lanes{}, kUnit));
    hn::Store(hn::ShiftLeft<8>(scaled), Lanes{}, &inputs.scaled[lane]);
    hn::Store(raised(lane, mind.memory.data(), mirrored.data()), Lanes{}, &inputs.memory[lane]);
  }
}

/// A brain's shape, in plain numbers that no store can be thought to change.
struct Shape {
  explicit Shape(const Wiring& wiring)
      : sees(wiring.sees),
        smells(wiring.smells),
        smell_offset(wiring.smell_offset),
        // So that the body's rows can be counted as the usual links are.
        usual_offset(wiring.body_offset - kBodyInputs * kBlock),
        block_weights(wiring.block_weights),
        weights(wiring.weights()) {}

  bool sees;
  bool smells;
  int smell_offset;
  int usual_offset;
  int block_weights;
  int weights;
};

/// One creature's declared senses. Most are zero at any time, so a word has a bit for each other.
struct Stirred {
  const std::int16_t* values = nullptr;
  std::uint64_t bits = 0;
  const DeclaredLinks::Input* inputs = nullptr;
};

HWY_INLINE Stirred stirred_of(const DeclaredLinks& links, Rows<const std::int16_t> rows,
                              std::size_t row) {
  const hn::CappedTag<std::int16_t, kSenseRowPadding> d;
  Stirred stirred{rows[static_cast<std::ptrdiff_t>(row)], 0, links.inputs.data()};
  for (std::ptrdiff_t column = 0; column < rows.stride; column += hn::MaxLanes(d)) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(d, hn::Gt(hn::LoadU(d, stirred.values + column), hn::Zero(d)),
                      reinterpret_cast<std::uint8_t*>(&bits));
    stirred.bits |= bits << column;
  }
  return stirred;
}

HWY_INLINE void activate(const Shape& shape, const Senses& row, const Inputs& inputs,
                         const Stirred& stirred, const std::int8_t* block, Sides& neurons) {
  for (int lane = 0; lane < 2 * kBlock; lane += kSumLanes) {
    const auto weights = [&](int input) HWY_ATTR {
      const std::int8_t* const own = block + (shape.usual_offset + input * kBlock);
      return raised(lane, own, own);
    };
    const auto scaled = [&](std::size_t column)
                            HWY_ATTR { return hn::Set(Lanes{}, inputs.scaled[column]); };
    const auto whole_mouthful =
        static_cast<std::int16_t>(127 * kRaised * ((row.last_bite + 1) >> 8));
    Sums sums = hn::ShiftRight<2>(weights(kBiasInput));
    sums = plus(sums, weights(kBodyInputs), scaled(column_of(offsetof(Senses, store))));
    sums = plus(sums, weights(kBodyInputs + 1), scaled(column_of(offsetof(Senses, speed))));
    sums = plus(sums, weights(kBodyInputs + 2), scaled(column_of(offsetof(Senses, rest))));
    sums = plus(sums, weights(kBodyInputs + 3), hn::Set(Lanes{}, whole_mouthful));
    if (shape.smells) {
      const std::int8_t* const smells = block + shape.smell_offset;
#pragma GCC unroll 12
      for (const int smell : {0, 4, 8, 2, 6, 10, 1, 5, 9, 3, 7, 11}) {
        // A mirror swaps right and left, which are the odd sides.
        const int mirrored = smell ^ (smell % 2 * 2);
        sums = plus(sums, raised(lane, smells + smell * kBlock, smells + mirrored * kBlock),
                    scaled(smell));
      }
    }
    for (int slot = 0; slot < kMemories; ++slot)
      sums = plus(sums, weights(kMemoryInputs + slot), spread(lane, inputs.memory, slot));
    for (int ray = 0; shape.sees && ray < kRays; ++ray) {
      const Glimpse& glimpse = kGlimpses[static_cast<int>(row.rays[ray].met) +
                                         8 * std::ptrdiff_t{row.rays[ray].samples}];
      const std::int8_t* const channel = block + glimpse.channel;
      sums = plus(
          sums, raised(lane, channel + 3 * kBlock * ray, channel + 3 * kBlock * (kRays - 1 - ray)),
          hn::Set(Lanes{}, glimpse.nearness));
    }
    for (std::uint64_t bits = stirred.bits; bits != 0; bits &= bits - 1) {
      const int column = std::countr_zero(bits);
      const DeclaredLinks::Input& input = stirred.inputs[column];
      const int value = std::min(stirred.values[column] * input.eighths / 8, 127);
      sums = plus(sums, raised(lane, block + input.direct, block + input.mirror),
                  hn::Set(Lanes{}, static_cast<std::int16_t>(value * kRaised)));
    }
    const Sums activations =
        hn::Clamp(hn::ShiftRight<6>(sums), hn::Zero(Lanes{}), hn::Set(Lanes{}, 127));
    hn::Store(hn::ShiftLeft<8>(activations), Lanes{}, &neurons[lane]);
  }
}

/// Adds a block's neurons into the outputs of the blocks before it.
HWY_INLINE void answer(const Sides& neurons, const std::int8_t* answers, const Sides& before,
                       Sides& outputs) {
  for (int lane = 0; lane < 2 * kBlock; lane += kSumLanes) {
    Sums sums = hn::Load(Lanes{}, &before[lane]);
    for (int neuron = 0; neuron < kBlock; ++neuron) {
      const std::int8_t* const weights = answers + neuron * kBlock;
      sums = plus(sums, raised(lane, weights, weights), spread(lane, neurons, neuron));
    }
    hn::Store(sums, Lanes{}, &outputs[lane]);
  }
}

/// Adds a block's part of each declared action, on the scale of the usual ones.
HWY_INLINE void answer_declared(const Sides& neurons, const std::int8_t* block,
                                const DeclaredLinks& links, std::int16_t* actions) {
  const hn::CappedTag<std::int32_t, kBlock> d;
  const hn::Rebind<std::int16_t, decltype(d)> shorts;
  const hn::Rebind<std::int8_t, decltype(d)> bytes;
  for (const auto [column, offset] : links.outputs) {
    auto sums = hn::Zero(d);
    for (std::size_t neuron = 0; neuron < kBlock; neuron += hn::MaxLanes(d)) {
      const auto both = hn::PromoteTo(d, hn::Load(shorts, &neurons[neuron])) +
                        hn::PromoteTo(d, hn::Load(shorts, &neurons[kBlock + neuron]));
      sums += both * hn::PromoteTo(d, hn::LoadU(bytes, block + offset + neuron));
    }
    const int part = hn::GetLane(hn::SumOfLanes(d, sums)) / (16 * kRaised);
    actions[column] = static_cast<std::int16_t>(std::clamp(actions[column] + part, -32767, 32767));
  }
}

HWY_INLINE void act(const Sides& outputs, int turn, Action& action) {
  const hn::CappedTag<std::int32_t, kActionColumns> d;
  const hn::Rebind<std::int16_t, decltype(d)> shorts;
  for (std::size_t output = 0; output < kActionColumns; output += hn::MaxLanes(d)) {
    const auto sum = hn::PromoteTo(d, hn::Load(shorts, &outputs[output])) +
                     hn::PromoteTo(d, hn::Load(shorts, &outputs[kBlock + output]));
    // A sixteenth, rounded toward zero.
    const auto mean = hn::ShiftRight<4>(sum + hn::And(hn::BroadcastSignBit(sum), hn::Set(d, 15)));
    hn::StoreU(hn::DemoteTo(shorts, mean), shorts,
               reinterpret_cast<std::int16_t*>(&action) + output);
  }
  const int lean = outputs[kTurn] - outputs[kBlock + kTurn];
  action.turn = static_cast<std::int16_t>(lean * 3 * turn / (2 * kUnit * kUnit));
}

HWY_INLINE void remember(const Sides& outputs, Memory& memory) {
  const hn::CappedTag<std::int16_t, kMemories> d;
  const hn::Rebind<std::int8_t, decltype(d)> bytes;
  for (std::size_t slot = 0; slot < memory.size(); slot += hn::MaxLanes(d)) {
    const auto scaled = hn::ShiftRight<6>(
        hn::Load(d, &outputs[slot / kMemories * kBlock + kRemember + slot % kMemories]));
    hn::StoreU(hn::DemoteTo(bytes, hn::Clamp(scaled, hn::Set(d, -kUnit), hn::Set(d, kUnit))), bytes,
               &memory[slot]);
  }
}

/// Out of line, g++ would drop it as a function with no effect.
HWY_INLINE void fetch(const std::int8_t* block, int size) {
  for (int line = 0; line < size; line += kCacheLine) hwy::Prefetch(block + line);
  hwy::Prefetch(block + size - 1);
}

// Each layer runs for a batch of creatures before the next starts, so that no step waits on the
// one before it.
HWY_INLINE void think(const Shape shape, const DeclaredLinks* links, int turn,
                      std::span<const Senses> rows, std::span<Mind> minds,
                      std::span<Action> actions, const DeclaredRows& declared) {
  constexpr std::size_t kBatch = 16;
  // Weights are scattered through memory, and fetching them sets the pace unless it starts early.
  constexpr std::size_t kAhead = 6;
  static constexpr Sides kNone{};
  std::array<Sides, kBatch> activations;  // NOLINT(*-member-init): written before it is read
  std::array<Inputs, kBatch> inputs;      // NOLINT(*-member-init): likewise
  std::array<Sides, kBatch> outputs;      // NOLINT(*-member-init): likewise
  const auto coming = [&](std::size_t creature) {
    return minds[std::min(creature, rows.size() - 1)].weights;
  };
  for (std::size_t i = 0; i < std::min(kAhead, rows.size()); ++i)
    fetch(coming(i), shape.block_weights);
  for (std::size_t first = 0; first < rows.size(); first += kBatch) {
    const std::size_t count = std::min(kBatch, rows.size() - first);
    for (std::size_t i = 0; i < count; ++i) prepare(rows[first + i], minds[first + i], inputs[i]);
    for (int block = 0; block < shape.weights; block += shape.block_weights) {
      for (std::size_t i = 0; i < count; ++i) {
        fetch(coming(first + i + kAhead) + block, shape.block_weights);
        activate(shape, rows[first + i], inputs[i],
                 links != nullptr ? stirred_of(*links, declared.senses, first + i) : Stirred{},
                 minds[first + i].weights + block, activations[i]);
      }
      for (std::size_t i = 0; i < count; ++i) {
        const std::int8_t* const weights = minds[first + i].weights + block;
        answer(activations[i], weights + (shape.usual_offset + kInputs * kBlock),
               block == 0 ? kNone : outputs[i], outputs[i]);
        if (links != nullptr && declared.actions.stride > 0)
          answer_declared(activations[i], weights, *links,
                          declared.actions[static_cast<std::ptrdiff_t>(first + i)]);
      }
    }
    for (std::size_t i = 0; i < count; ++i) {
      act(outputs[i], turn, actions[first + i]);
      remember(outputs[i], minds[first + i].memory);
    }
  }
}

void brain_kernel(const Wiring& wiring, const DeclaredLinks& links, int turn,
                  std::span<const Senses> rows, std::span<Mind> minds, std::span<Action> actions,
                  const DeclaredRows& declared) {
  Shape shape(wiring);
  if (!shape.sees || !shape.smells || wiring.links.size() != kUsualLinks)
    return think(shape, &links, turn, rows, minds, actions, declared);
  // Saying what these must be lets the compiler build the usual brain with constants.
  shape.sees = shape.smells = true;
  shape.smell_offset = kSmellInputs * kBlock;
  shape.usual_offset = 0;
  shape.block_weights = kUsualLinks * kBlock;
  think(shape, nullptr, turn, rows, minds, actions, declared);
}

Activity activity_kernel(const Wiring& wiring, const DeclaredLinks& links, const Senses& row,
                         const Mind& mind, Rows<const std::int16_t> declared) {
  const int neurons = wiring.neurons;
  Activity activity;
  Inputs inputs{};
  prepare(row, mind, inputs);
  for (int block = 0; block < blocks_of(neurons); ++block) {
    Sides activations{};
    activate(Shape(wiring), row, inputs, stirred_of(links, declared, 0),
             mind.weights + block * wiring.block_weights, activations);
    for (int neuron = 0; neuron < std::min(kBlock, neurons - block * kBlock); ++neuron) {
      activity.direct.push_back(activations[neuron] / kRaised);
      activity.mirror.push_back(activations[kBlock + neuron] / kRaised);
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

Brain::Brain(const Kind& kind, const Schema& schema, Simd simd)
    : wiring_(Anatomy(kind).wiring),
      links_{decltype(links_.inputs)(schema.sense_columns), {}},
      turn_(kind.turn),
      simd_(simd) {
  for (const Link& link : wiring_.links) {
    if (link.owner == nullptr) continue;
    if (link.column.empty()) {
      links_.outputs.push_back({schema.action(link.owner->name), link.offset});
      continue;
    }
    const DeclaredSense& sense =
        *std::ranges::find(declared_senses(), link.owner->name, &Declaration::name);
    const auto column = std::ranges::find(sense.senses, link.column, &SenseColumn::name);
    links_.inputs[schema.sense(sense.name) + (column - sense.senses.begin())] = {
        link.offset,
        column->mirror.empty() ? link.offset : wiring_.link_of(sense, column->mirror).offset,
        sense.eighths};
  }
}

Activity Brain::activity(const Senses& row, const Mind& mind,
                         Rows<const std::int16_t> declared) const {
  return HOLLOW_KERNEL(simd_, activity_kernel)(wiring_, links_, row, mind, declared);
}

void Brain::decide_all(std::span<const Senses> rows, std::span<Mind> minds,
                       std::span<Action> actions, const DeclaredRows& declared) const {
  HOLLOW_KERNEL(simd_, brain_kernel)(wiring_, links_, turn_, rows, minds, actions, declared);
}

}  // namespace hollow
#endif
