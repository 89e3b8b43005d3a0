#pragma once

#include <cstdint>
#include <string_view>

#include "hollow/core/numbers/amount.hpp"

namespace hollow {

/// The mean and spread of a trait, summed exactly in 65536ths so that order plays no part.
class Moments {
 public:
  /// A trait on a ring of length `ring` is measured with the ring cut at 0 or half way round,
  /// whichever gives the smaller spread.
  explicit Moments(std::string_view name = {}, double ring = 0) : name_(name), ring_(ring) {}

  void add(double value) {
    ++count_;
    plain_.add(value);
    if (ring_ > 0) turned_.add(turned(value));
  }
  Moments& operator+=(const Moments& other);

  [[nodiscard]] std::string_view name() const { return name_; }
  /// NaN where nobody was counted.
  [[nodiscard]] double mean() const;
  [[nodiscard]] double deviation() const;

 private:
  struct Sums {
    Total sum = 0;
    Total squares = 0;

    void add(double value) {
      const auto parts = static_cast<std::int64_t>(value * 65536 + (value < 0 ? -0.5 : 0.5));
      sum += parts;
      squares += Total{parts} * parts;
    }
  };

  [[nodiscard]] double turned(double value) const {
    return value + (value < ring_ / 2 ? ring_ : -ring_) / 2;
  }
  [[nodiscard]] bool straddles() const;
  [[nodiscard]] double deviation_of(const Sums& sums) const;

  std::string_view name_;
  double ring_;
  std::int64_t count_ = 0;
  Sums plain_;
  Sums turned_;
};

}  // namespace hollow
