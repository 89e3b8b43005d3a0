// Vector helpers for a herd's columns. Highway includes this file once for each instruction set.
#if defined(HOLLOW_CREATURES_HERD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HOLLOW_CREATURES_HERD_INL
#undef HOLLOW_CREATURES_HERD_INL
#else
#define HOLLOW_CREATURES_HERD_INL
#endif

#include <functional>
#include <span>

#include "hollow/core/lanes-inl.hpp"
#include "hollow/creatures/herd.hpp"

HWY_BEFORE_NAMESPACE();
namespace hollow::HWY_NAMESPACE {

/// Calls `work(tag, index)` on whole vectors of creatures, and then on the rest one by one.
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

/// Takes `wanted` from `stores` as Amount::take does, and adds what moved to `paid`.
template <class D>
HWY_INLINE void pay(D d, hn::Vec<D> wanted, hn::Vec<D>& stores, Tally& paid) {
  const auto taken = hn::Min(stores, wanted);
  stores = hn::Sub(stores, taken);
  paid.add(d, taken);
}

/// One number for each kind, to be looked up for a vector of creatures.
class ByKind {
 public:
  template <class Pick>
  // NOLINTNEXTLINE(*-member-init): only the rows of the kinds are read
  ByKind(std::span<const Kind> kinds, Pick pick) : two_(kinds.size() <= 2) {
    values_[1] = 0;
    for (std::size_t row = 0; row < kinds.size(); ++row)
      values_[row] = std::invoke(pick, kinds[row]);
  }

  template <class D>
  HWY_INLINE hn::Vec<D> operator()(D d, const std::uint8_t* kinds) const {
    const auto rows = hn::PromoteTo(hn::Rebind<std::int32_t, D>{},
                                    hn::LoadU(hn::Rebind<std::uint8_t, D>{}, kinds));
    if (!two_)
      return hn::GatherIndex(d, values_.data(), hn::PromoteTo(hn::RebindToSigned<D>{}, rows));
    return hn::IfThenElse(hn::Eq(hn::PromoteTo(d, rows), hn::Zero(d)), hn::Set(d, values_[0]),
                          hn::Set(d, values_[1]));
  }

 private:
  /// A trial doubles the kinds.
  std::array<double, 2 * kMostKinds> values_;
  bool two_;
};

}  // namespace hollow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
