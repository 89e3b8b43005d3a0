#include "hollow/lab/estimate.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <functional>

namespace hollow {

Estimate estimate_of(std::span<const double> values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::ranges::fold_left(values, 0.0, std::plus{}) / count;
  if (std::ranges::adjacent_find(values, std::not_equal_to{}) == values.end()) return {mean};
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  const double degrees = count - 1;
  const double reach =
      quantile(boost::math::students_t(degrees), 0.975) * std::sqrt(squares / degrees / count);
  return {mean, mean - reach, mean + reach};
}

Estimate skewed_estimate(std::span<const double> values) {
  const Estimate plain = estimate_of(values);
  if (!plain.has_interval()) return plain;
  const auto count = static_cast<double>(values.size());
  double squares = 0;
  double cubes = 0;
  for (const double value : values) {
    const double off = value - plain.mean;
    squares += off * off;
    cubes += off * off * off;
  }
  const double error = std::sqrt(squares / (count - 1) / count);
  const double lean = cubes / (6 * squares * std::sqrt(squares));
  // The inverse of t + 2 lean t^2 + 4/3 lean^2 t^3 + lean, in a form that holds at a lean of zero.
  const auto end = [&](double t) {
    const double root = std::cbrt(1 + 6 * lean * (t - lean));
    return std::max(0.0, plain.mean - error * 3 * (t - lean) / (root * root + root + 1));
  };
  const double t = (plain.high - plain.mean) / error;
  return {plain.mean, end(t), end(-t)};
}

constexpr double kZSquared = 1.96 * 1.96;

Estimate rate_estimate(std::int64_t events, double exposure) {
  const auto count = static_cast<double>(events);
  const double centre = count + kZSquared / 2;
  const double reach = std::sqrt(kZSquared * (count + kZSquared / 4));
  return {count / exposure, std::max(0.0, centre - reach) / exposure, (centre + reach) / exposure};
}

Estimate share_estimate(std::span<const double> values) {
  const double share = estimate_of(values).mean;
  const auto count = static_cast<double>(values.size());
  const double centre = (count * share + kZSquared / 2) / (count + kZSquared);
  const double reach =
      std::sqrt(kZSquared * (count * share * (1 - share) + kZSquared / 4)) / (count + kZSquared);
  return {share, centre - reach, centre + reach};
}

}  // namespace hollow
