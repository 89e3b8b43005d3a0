// Vector helpers for amounts. Highway includes this file once for each instruction set.
#if defined(HOLLOW_CORE_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HOLLOW_CORE_LANES_INL
#undef HOLLOW_CORE_LANES_INL
#else
#define HOLLOW_CORE_LANES_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#include "hollow/core/amount.hpp"
#include "hollow/core/grid.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, kBandRows>;
using Reals = hn::Vec<Doubles>;
using Words = hn::Rebind<std::uint64_t, Doubles>;
using Integers = hn::Rebind<std::int32_t, Doubles>;
inline constexpr int kLanes = hn::MaxLanes(Doubles{});

HWY_INLINE Reals all(double value) { return hn::Set(Doubles{}, value); }

template <class Substance>
HWY_INLINE Reals load(const Amount<Substance>* amounts) {
  return hn::LoadU(Doubles{}, &amounts->quanta);
}

template <class Substance>
HWY_INLINE void store(Reals quanta, Amount<Substance>* amounts) {
  hn::StoreU(quanta, Doubles{}, &amounts->quanta);
}

HWY_INLINE hn::Vec<Integers> load_integers(const std::uint8_t* bytes) {
  return hn::PromoteTo(Integers{}, hn::LoadU(hn::Rebind<std::uint8_t, Doubles>{}, bytes));
}

HWY_INLINE Reals load(const std::uint8_t* bytes) {
  return hn::PromoteTo(Doubles{}, load_integers(bytes));
}

/// An exact sum of up to kCells amounts. Adding 2^52 leaves a whole number in a double's low bits,
/// where it can be summed as an integer on any instruction set.
class Tally {
 public:
  static constexpr int kCells = 2048;

  HWY_INLINE Tally() : sum_(hn::Zero(Words{})) {}

  HWY_INLINE void add(Reals quanta) {
    const Reals shift = all(0x1p52);
    const auto whole =
        hn::Xor(hn::BitCast(Words{}, hn::Add(quanta, shift)), hn::BitCast(Words{}, shift));
    sum_ = hn::Add(sum_, whole);
  }
  template <class D>
  HWY_INLINE void add(D /*tag*/, hn::Vec<D> quanta) {
    if constexpr (hn::MaxLanes(D{}) == kLanes) {
      add(quanta);
    } else {
      singles_ += static_cast<std::int64_t>(hn::GetLane(quanta));
    }
  }
  [[nodiscard]] HWY_INLINE Total total() const {
    return hn::GetLane(hn::SumOfLanes(Words{}, sum_)) + singles_;
  }

 private:
  hn::Vec<Words> sum_;
  std::int64_t singles_ = 0;
};

}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
