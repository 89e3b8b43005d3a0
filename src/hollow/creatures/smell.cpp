#include "hollow/creatures/smell.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/smell.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "hollow/core/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

constexpr int kSides = 4;

void nose_kernel(const Pasture& pasture, const Kind& kind, std::span<const Eye> noses,
                 std::span<Sniffed> sniffed) {
  const hn::CappedTag<std::int32_t, kSides> d;
  const Extent extent = pasture.extent();
  const Water* const moisture = pasture.meadow.ground.moisture.data();
  const Energy* const mass = pasture.meadow.stand.mass.data();
  const Scent* const scent = pasture.scent.data();
  const auto reach = static_cast<std::int64_t>(kind.smell * (1 << kPositionBits));
  // Each side is the one before it turned by a right angle.
  constexpr std::array<std::int32_t, kSides + 3> kCosines = {1, 0, -1, 0, 1, 0, -1};
  for (std::size_t row = 0; row < noses.size(); ++row) {
    const Eye nose = noses[row];
    const Direction ahead = direction_of(nose.heading);
    const auto east = hn::Set(d, static_cast<std::int32_t>((ahead.east * reach) >> kDirectionBits));
    const auto south =
        hn::Set(d, static_cast<std::int32_t>((ahead.south * reach) >> kDirectionBits));
    for (std::size_t side = 0; side < kSides; side += hn::MaxLanes(d)) {
      const auto cosine = hn::LoadU(d, &kCosines[side]);
      const auto sine = hn::LoadU(d, &kCosines[side + 3]);
      const auto x =
          hn::ShiftRight<kPositionBits>(hn::Set(d, nose.x) + east * cosine - south * sine);
      const auto y =
          hn::ShiftRight<kPositionBits>(hn::Set(d, nose.y) + south * cosine + east * sine);
      const auto outside = hn::Or(hn::Or(x, hn::Set(d, extent.width - 1) - x),
                                  hn::Or(y, hn::Set(d, extent.height - 1) - y));
      // Off the grid is cell -1: grids hold zeroes before their first cell, as rock smells.
      hn::StoreU(hn::Or(y * hn::Set(d, extent.width) + x, hn::BroadcastSignBit(outside)), d,
                 &sniffed[row][side]);
    }
    for (const Cell cell : sniffed[row]) {
      hwy::Prefetch(moisture + cell);
      hwy::Prefetch(mass + cell);
      hwy::Prefetch(scent + cell);
    }
  }
}

void smell_kernel(const Pasture& pasture, std::span<const Sniffed> sniffed,
                  std::span<Senses> rows) {
  const hn::CappedTag<double, kSides> d;
  const hn::RebindToSigned<decltype(d)> indices;
  const hn::Rebind<std::int32_t, decltype(d)> integers;
  const hn::Rebind<std::int16_t, decltype(d)> shorts;
  const double* const moisture = &pasture.meadow.ground.moisture.data()->quanta;
  const double* const mass = &pasture.meadow.stand.mass.data()->quanta;
  const Scent* const scent = pasture.scent.data();
  const auto wetness = hn::Set(d, kFull / Water::of(pasture.meadow.soil.capacity).quanta);
  const auto gram = hn::Set(d, kQuantaPerUnit);
  const auto put = [&](auto values, std::int16_t* smells) HWY_ATTR {
    const auto whole = hn::DemoteTo(integers, hn::Min(values, hn::Set(d, kFull)));
    hn::StoreU(hn::DemoteTo(shorts, whole), shorts, smells);
  };
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t side = 0; side < kSides; side += hn::MaxLanes(d)) {
      const auto cells = hn::PromoteTo(indices, hn::LoadU(integers, &sniffed[row][side]));
      put(hn::GatherIndex(d, moisture, cells) * wetness, &rows[row].moisture[side]);
      // A double's top bits are its logarithm, in sixteenths of a doubling. Or-ing them into 2^52
      // makes a double of them again.
      const auto bits =
          hn::BitCast(indices, hn::GatherIndex(d, mass, cells) + gram) - hn::BitCast(indices, gram);
      const auto shift = hn::Set(d, 0x1p52);
      const auto sixteenths =
          hn::ShiftRight<48>(hn::BitCast(hn::RebindToUnsigned<decltype(d)>{}, bits));
      put(hn::Or(hn::BitCast(d, sixteenths), shift) - shift, &rows[row].plants[side]);
    }
    for (std::size_t side = 0; side < kSides; ++side)
      rows[row].scent[side] = static_cast<std::int16_t>(scent[sniffed[row][side]] / kScentParts);
  }
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(nose_kernel);
HWY_EXPORT(smell_kernel);

void aim_noses(const Pasture& pasture, const Kind& kind, std::span<const Eye> noses,
               std::span<Sniffed> sniffed) {
  HOLLOW_KERNEL(pasture.simd, nose_kernel)(pasture, kind, noses, sniffed);
}

void smell(const Pasture& pasture, std::span<const Sniffed> sniffed, std::span<Senses> rows) {
  HOLLOW_KERNEL(pasture.simd, smell_kernel)(pasture, sniffed, rows);
}

}  // namespace hollow
#endif
