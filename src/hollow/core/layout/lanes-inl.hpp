// Vector helpers for amounts. Highway includes this file once for each instruction set.
#if defined(HOLLOW_CORE_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HOLLOW_CORE_LANES_INL
#undef HOLLOW_CORE_LANES_INL
#else
#define HOLLOW_CORE_LANES_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <cstdint>

#include "hollow/core/layout/bands.hpp"
#include "hollow/core/numbers/amount.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, Bands::kLeastRows>;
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

/// Calls `work(tag, index)` on whole vectors of a list, and then on the rest one by one.
template <class Work>
HWY_INLINE void each_vector(int begin, int end, const Work& work) {
  for (; begin + kLanes <= end; begin += kLanes) work(Doubles{}, begin);
  for (; begin < end; ++begin) work(hn::CappedTag<double, 1>{}, begin);
}

/// Some values of a column, as doubles.
template <class D, class T>
HWY_INLINE hn::Vec<D> lanes_of(D d, const T* values) {
  const hn::Rebind<std::int32_t, D> integers;
  if constexpr (std::is_class_v<T>) {
    return hn::LoadU(d, &values->quanta);
  } else if constexpr (std::is_same_v<T, std::int32_t>) {
    return hn::PromoteTo(d, hn::LoadU(integers, values));
  } else {
    return hn::PromoteTo(d, hn::PromoteTo(integers, hn::LoadU(hn::Rebind<T, D>{}, values)));
  }
}

/// The values of a table at some places, as the lanes' type. Single loads are quicker than most
/// processors' gather.
template <class D, class T, class Index>
HWY_INLINE hn::Vec<D> picked(D d, const T* table, const Index* places) {
  static_assert(sizeof(T) == sizeof(hn::TFromD<D>));
  std::array<hn::TFromD<D>, hn::MaxLanes(D{})> lanes;  // NOLINT(*-member-init): written next
  for (auto& value : lanes) value = std::bit_cast<hn::TFromD<D>>(table[*places++]);
  return hn::LoadU(d, lanes.data());
}

/// Writes each lane to its place in a table.
template <class D, class T>
HWY_INLINE void scatter(D d, hn::Vec<D> values, T* table, const Cell* places) {
  std::array<hn::TFromD<D>, hn::MaxLanes(D{})> lanes;  // NOLINT(*-member-init): written next
  hn::StoreU(values, d, lanes.data());
  for (const auto value : lanes) table[*places++] = std::bit_cast<T>(value);
}

/// An exact sum of up to kCells amounts. Adding 2^52 leaves a whole number in a double's low bits,
/// where it can be summed as an integer on any instruction set.
class Tally {
 public:
  static constexpr int kCells = 2048;

  HWY_INLINE Tally() : sum_(hn::Zero(Words{})) {}

  HWY_INLINE void add(Reals quanta) {
    sum_ += hn::BitCast(Words{}, quanta + all(kShift));
    excess_ += kLanes * std::bit_cast<std::uint64_t>(kShift);
  }
  template <class D>
  HWY_INLINE void add(D /*tag*/, hn::Vec<D> quanta) {
    if constexpr (hn::MaxLanes(D{}) == kLanes) {
      add(quanta);
    } else {
      excess_ -= static_cast<std::int64_t>(hn::GetLane(quanta));
    }
  }
  [[nodiscard]] HWY_INLINE Total total() const {
    return hn::GetLane(hn::SumOfLanes(Words{}, sum_)) - excess_;
  }

 private:
  static constexpr double kShift = 0x1p52;

  hn::Vec<Words> sum_;
  /// What the lanes hold beyond the total. Both wrap round.
  std::uint64_t excess_ = 0;
};

}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
