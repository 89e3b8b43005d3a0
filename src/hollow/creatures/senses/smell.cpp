#include "hollow/creatures/mechanism.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hollow/creatures/senses/smell.cpp"
#include <hwy/foreach_target.h>

#include "hollow/creatures/herd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {
namespace {

constexpr int kSides = 4;
constexpr int kNoses = 64;

/// The cells ahead of, right of, behind and left of each nose.
using Sniffs = std::array<std::array<Cell, kNoses>, kSides>;

HWY_INLINE void find_cells(Extent extent, const Kind& kind, const Herd& herd, int first, int count,
                           Sniffs& cells) {
  const double reach = round_down(kind.smell * (1 << kPositionBits)) / kDirectionUnit;
  each_vector(0, count, [&](auto doubles, int i) HWY_ATTR {
    const hn::Rebind<std::int32_t, decltype(doubles)> d;
    const auto [east, south] = directions_of(doubles, &herd.heading[first + i]);
    const auto across = hn::DemoteTo(d, hn::Floor(east * hn::Set(doubles, reach)));
    const auto down = hn::DemoteTo(d, hn::Floor(south * hn::Set(doubles, reach)));
    const auto put = [&](int side, auto x, auto y) HWY_ATTR {
      x = hn::ShiftRight<kPositionBits>(x);
      y = hn::ShiftRight<kPositionBits>(y);
      const auto outside = hn::Or(hn::Or(x, hn::Set(d, extent.width - 1) - x),
                                  hn::Or(y, hn::Set(d, extent.height - 1) - y));
      // Off the grid is cell -1: grids hold zeroes before their first cell, as rock smells.
      hn::StoreU(hn::Or(y * hn::Set(d, extent.width) + x, hn::BroadcastSignBit(outside)), d,
                 &cells[side][i]);
    };
    const auto x = hn::LoadU(d, &herd.x[first + i]);
    const auto y = hn::LoadU(d, &herd.y[first + i]);
    put(0, x + across, y + down);
    put(1, x - down, y + across);
    put(2, x - across, y - down);
    put(3, x + down, y - across);
  });
}

HWY_INLINE void sniff(const CreatureContext& context, const Sniffs& cells, std::span<Senses> rows) {
  const Water* const moistures = context.vegetation.ground.moisture.data();
  const Energy* const masses = context.vegetation.stand.mass.data();
  const Scent* const scents = context.scent.data();
  const hn::CappedTag<double, kSides> d;
  const hn::RebindToUnsigned<decltype(d)> bits;
  const hn::Rebind<std::int32_t, decltype(d)> integers;
  const hn::Rebind<std::int16_t, decltype(d)> shorts;
  const auto per_quantum = hn::Set(d, kFull / Water::of(context.vegetation.soil.capacity).quanta);
  const auto gram = hn::Set(d, kQuantaPerUnit);
  const auto shift = hn::Set(d, 0x1p52);
  const auto put = [&](auto values, std::int16_t* smells) HWY_ATTR {
    const auto whole = hn::DemoteTo(integers, hn::Min(values, hn::Set(d, kFull)));
    hn::StoreU(hn::DemoteTo(shorts, whole), shorts, smells);
  };
  for (int nose = 0; Senses& row : rows) {
    for (std::size_t side = 0; side < kSides; side += hn::MaxLanes(d)) {
      std::array<Cell, hn::MaxLanes(d)> own;  // NOLINT(*-member-init): written next
      for (std::size_t lane = 0; lane < own.size(); ++lane) own[lane] = cells[side + lane][nose];
      const auto moisture = picked(d, moistures, own.data());
      const auto mass = picked(d, masses, own.data());
      const auto scent = picked(shorts, scents, own.data());
      put(moisture * per_quantum, &row.moisture[side]);
      // A double's top bits are its logarithm, in sixteenths of a doubling. Or-ing them into 2^52
      // makes a double of them again.
      const auto sixteenths =
          hn::ShiftRight<48>(hn::BitCast(bits, mass + gram) - hn::BitCast(bits, gram));
      put(hn::Or(hn::BitCast(d, sixteenths), shift) - shift, &row.plants[side]);
      hn::StoreU(hn::ShiftRight<std::countr_zero(unsigned{kScentParts})>(scent), shorts,
                 &row.scent[side]);
    }
    ++nose;
  }
}

void smell_kernel(const CreatureContext& context, const Herd& herd, const Stretch& noses,
                  std::span<Senses> rows) {
  Sniffs cells;
  for (int first = noses.begin; first < noses.end; first += kNoses) {
    const int count = std::min(kNoses, noses.end - first);
    find_cells(context.extent(), context.kinds[noses.kind], herd, first, count, cells);
    sniff(context, cells, rows.subspan(first, count));
  }
}

}  // namespace
}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hollow {

HWY_EXPORT(smell_kernel);

// NOLINTNEXTLINE(misc-use-internal-linkage): declarations.cpp lists it
DeclaredSense smell_sense() {
  DeclaredSense smell{{"smell", "Moisture, plants and scent, on each of four sides"}};
  smell.perceive = [](const Sensing& sensing) {
    sensing.each_stretch([&](const Stretch& noses) {
      HOLLOW_KERNEL(sensing.context.simd, smell_kernel)(sensing.context, sensing.herd(), noses,
                                                        sensing.rows);
    });
  };
  smell.blank = [](Senses& row) { row.moisture = row.plants = row.scent = {}; };
  return smell;
}

}  // namespace hollow
#endif
