#include "hollow/world/measure/moments.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hollow {

Moments& Moments::operator+=(const Moments& other) {
  count_ += other.count_;
  for (const auto sums : {&Moments::plain_, &Moments::turned_}) {
    (this->*sums).sum += (other.*sums).sum;
    (this->*sums).squares += (other.*sums).squares;
  }
  return *this;
}

bool Moments::straddles() const {
  return ring_ > 0 && deviation_of(turned_) < deviation_of(plain_);
}

double Moments::mean() const {
  if (count_ == 0) return std::numeric_limits<double>::quiet_NaN();
  const auto mean_of = [&](const Sums& sums) {
    return static_cast<double>(sums.sum) / static_cast<double>(count_) / 65536;
  };
  return straddles() ? turned(mean_of(turned_)) : mean_of(plain_);
}

double Moments::deviation() const {
  return count_ == 0 ? mean() : deviation_of(straddles() ? turned_ : plain_);
}

double Moments::deviation_of(const Sums& sums) const {
  // The squares about a whole number near the mean are exact, where those about zero would cancel.
  const Total centre = sums.sum / count_;
  const auto left = static_cast<double>(sums.sum - centre * count_);
  const auto count = static_cast<double>(count_);
  const auto squares =
      static_cast<double>(sums.squares - 2 * centre * sums.sum + centre * centre * count_);
  return std::sqrt(std::max(0.0, squares - left * left / count) / count) / 65536;
}

}  // namespace hollow
