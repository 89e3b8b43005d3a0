#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <span>

namespace hollow {

/// A mean with its 95% confidence interval.
struct Estimate {
  double mean = 0;
  /// NaN where the values cannot give one.
  double low = std::numeric_limits<double>::quiet_NaN();
  double high = std::numeric_limits<double>::quiet_NaN();

  [[nodiscard]] bool has_interval() const { return !std::isnan(low); }
};

/// By Student's t. One value has no interval, and nor have several that are all the same.
Estimate estimate_of(std::span<const double> values);

/// The same with Hall's correction for skew, for values such as intakes: mostly small, a few large,
/// and none below zero. On those, Student's interval too often lies below the true mean.
Estimate skewed_estimate(std::span<const double> values);

/// Events for each unit of `exposure`, by the score interval of a Poisson count.
Estimate rate_estimate(std::int64_t events, double exposure);

/// For ones and zeroes, by Wilson's interval, which keeps its width when they all agree.
Estimate share_estimate(std::span<const double> values);

}  // namespace hollow
