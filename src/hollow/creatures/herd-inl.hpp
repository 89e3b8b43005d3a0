// Vector helpers for a herd's columns. Highway includes this file once for each instruction set.
#if defined(HOLLOW_CREATURES_HERD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HOLLOW_CREATURES_HERD_INL
#undef HOLLOW_CREATURES_HERD_INL
#else
#define HOLLOW_CREATURES_HERD_INL
#endif

#include <algorithm>
#include <span>

#include "hollow/core/layout/lanes-inl.hpp"
#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/herd.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {

/// The low or the high half of each 64-bit lane, as a signed number.
template <int kHalf, class D, class V>
HWY_INLINE auto half_of(D /*tag*/, V words) {
  return hn::BitCast(
      hn::Rebind<std::int32_t, D>{},
      hn::TruncateTo(hn::Rebind<std::uint32_t, D>{}, hn::ShiftRight<32 * kHalf>(words)));
}

/// Two columns of some actions, as 32-bit lanes: turn and thrust, or else bite and breed.
template <int kPair, class D>
HWY_INLINE auto action_pair(D d, const Action* actions) {
  const auto pair = half_of<kPair>(
      d, hn::LoadU(hn::RebindToUnsigned<D>{}, reinterpret_cast<const std::uint64_t*>(actions)));
  return std::array{hn::ShiftRight<16>(hn::ShiftLeft<16>(pair)), hn::ShiftRight<16>(pair)};
}

/// Takes `wanted` from `stores` as Amount::take does, and adds what moved to `paid`.
template <class D>
HWY_INLINE void pay(D d, hn::Vec<D> wanted, hn::Vec<D>& stores, Tally& paid) {
  const auto taken = hn::Min(stores, wanted);
  stores = hn::Sub(stores, taken);
  paid.add(d, taken);
}

/// Adds `offered` to `stocks` as Amount::fill does, and returns what did not fit.
template <class V>
HWY_INLINE V fill(V offered, V& stocks, V limits) {
  const auto taken = hn::Min(offered, hn::ZeroIfNegative(limits - stocks));
  stocks += taken;
  return offered - taken;
}

/// The east and south parts of some headings, in units of 1 / kDirectionUnit.
template <class D>
HWY_INLINE auto directions_of(D d, const Heading* headings) {
  const auto both = picked(hn::RebindToUnsigned<D>{}, kDirections.data(), headings);
  return std::array{hn::PromoteTo(d, half_of<0>(d, both)), hn::PromoteTo(d, half_of<1>(d, both))};
}

/// Calls `work(kind, begin, end)` on the stretches of a herd, in parts of up to `kMost`.
template <int kMost = Tally::kCells, class Work>
HWY_INLINE void each_part(std::span<const Kind> kinds, const Herd& herd, const Work& work) {
  for (int begin = 0; begin < herd.size();) {
    const Stretch stretch = herd.stretch_from(begin);
    for (; begin < stretch.end; begin = std::min(stretch.end, begin + kMost))
      work(kinds[stretch.kind], begin, std::min(stretch.end, begin + kMost));
  }
}

}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
