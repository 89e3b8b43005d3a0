#include "hollow/creatures/smell.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/smell.cpp"
#include <hwy/foreach_target.h>

#include "hollow/core/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

constexpr int kSides = 4;
constexpr std::size_t kNoses = 64;

/// Ahead, right, behind and left, for each nose.
template <class T>
using Sniffs = std::array<T, kSides * kNoses>;

HWY_INLINE void find_cells(Extent extent, const Kind& kind, std::span<const Eye> noses,
                           Sniffs<Cell>& cells) {
  const hn::CappedTag<std::int32_t, kSides> d;
  const auto reach = static_cast<std::int64_t>(kind.smell * (1 << kPositionBits));
  // Each side is the one before it turned by a right angle.
  static constexpr std::array<std::int32_t, kSides + 3> kTurns = {1, 0, -1, 0, 1, 0, -1};
  for (std::size_t row = 0; row < noses.size(); ++row) {
    const Eye nose = noses[row];
    const Direction ahead = direction_of(nose.heading);
    const auto east = hn::Set(d, static_cast<std::int32_t>((ahead.east * reach) >> kDirectionBits));
    const auto south =
        hn::Set(d, static_cast<std::int32_t>((ahead.south * reach) >> kDirectionBits));
    for (std::size_t side = 0; side < kSides; side += hn::MaxLanes(d)) {
      const auto cosine = hn::LoadU(d, &kTurns[side]);
      const auto sine = hn::LoadU(d, &kTurns[side + 3]);
      const auto x =
          hn::ShiftRight<kPositionBits>(hn::Set(d, nose.x) + east * cosine - south * sine);
      const auto y =
          hn::ShiftRight<kPositionBits>(hn::Set(d, nose.y) + south * cosine + east * sine);
      const auto outside = hn::Or(hn::Or(x, hn::Set(d, extent.width - 1) - x),
                                  hn::Or(y, hn::Set(d, extent.height - 1) - y));
      // Off the grid is cell -1: grids hold zeroes before their first cell, as rock smells.
      hn::StoreU(hn::Or(y * hn::Set(d, extent.width) + x, hn::BroadcastSignBit(outside)), d,
                 &cells[kSides * row + side]);
    }
  }
}

HWY_INLINE void scale_smells(Water capacity, const Sniffs<double>& moistures,
                             const Sniffs<double>& masses, std::span<Senses> rows) {
  const hn::CappedTag<double, kSides> d;
  const hn::RebindToUnsigned<decltype(d)> bits;
  const hn::Rebind<std::int32_t, decltype(d)> integers;
  const hn::Rebind<std::int16_t, decltype(d)> shorts;
  const auto gram = hn::Set(d, kQuantaPerUnit);
  const auto shift = hn::Set(d, 0x1p52);
  const auto put = [&](auto values, std::int16_t* smells) HWY_ATTR {
    const auto whole = hn::DemoteTo(integers, hn::Min(values, hn::Set(d, kFull)));
    hn::StoreU(hn::DemoteTo(shorts, whole), shorts, smells);
  };
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t side = 0; side < kSides; side += hn::MaxLanes(d)) {
      put(hn::LoadU(d, &moistures[kSides * row + side]) * hn::Set(d, kFull / capacity.quanta),
          &rows[row].moisture[side]);
      // A double's top bits are its logarithm, in sixteenths of a doubling. Or-ing them into 2^52
      // makes a double of them again.
      const auto mass = hn::LoadU(d, &masses[kSides * row + side]);
      const auto sixteenths =
          hn::ShiftRight<48>(hn::BitCast(bits, mass + gram) - hn::BitCast(bits, gram));
      put(hn::Or(hn::BitCast(d, sixteenths), shift) - shift, &rows[row].plants[side]);
    }
  }
}

// The cells are fetched in a loop that does nothing else, so that many of its misses overlap.
void smell_kernel(const Pasture& pasture, const Kind& kind, std::span<const Eye> noses,
                  std::span<Senses> rows) {
  const Water* const moisture = pasture.meadow.ground.moisture.data();
  const Energy* const mass = pasture.meadow.stand.mass.data();
  const Scent* const scent = pasture.scent.data();
  Sniffs<Cell> cells;
  Sniffs<double> moistures;
  Sniffs<double> masses;
  for (std::size_t first = 0; first < rows.size(); first += kNoses) {
    const std::span batch = rows.subspan(first, std::min(kNoses, rows.size() - first));
    find_cells(pasture.extent(), kind, noses.subspan(first, batch.size()), cells);
    for (std::size_t row = 0; row < batch.size(); ++row) {
      for (std::size_t side = 0; side < kSides; ++side) {
        const Cell cell = cells[kSides * row + side];
        moistures[kSides * row + side] = moisture[cell].quanta;
        masses[kSides * row + side] = mass[cell].quanta;
        batch[row].scent[side] = static_cast<std::int16_t>(scent[cell] / kScentParts);
      }
    }
    scale_smells(Water::of(pasture.meadow.soil.capacity), moistures, masses, batch);
  }
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(smell_kernel);

void smell(const Pasture& pasture, const Kind& kind, std::span<const Eye> noses,
           std::span<Senses> rows) {
  HOLLOW_KERNEL(pasture.simd, smell_kernel)(pasture, kind, noses, rows);
}

}  // namespace hollow
#endif
