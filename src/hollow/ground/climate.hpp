#pragma once

#include "hollow/core/numbers/random.hpp"
#include "hollow/core/parameter.hpp"

namespace hollow {

#define HOLLOW_CLIMATE_PARAMETERS(X) \
  X(int, year, 3600, between(4, 1e6).at_founding(), "ticks", "The length of a year") \
  X(double, light, 12, between(0, 1000), "energy a tick", "Mean light on a cell") \
  X(double, light_swing, 0.35, between(0, 1), "", "Share by which midsummer is brighter") \
  X(double, rain, 0.3, between(0, 1000), "water a tick", "Mean rain on a cell") \
  X(double, rain_swing, 0.6, between(0, 1), "", "Share by which midwinter is rainier") \
  X(double, table_swing, 0.12, between(0, 1), "", \
    "Share by which the water table falls by midsummer") \
  X(OptionalNumber, evaporation_swing, {}, between(0, 1).added(), "", \
    "Share by which midsummer evaporates more; unless given, 0.5, or 0 if the other swings are") \
  X(double, year_spread, 0.2, between(0, 1), "", "Share by which a year may be wetter or drier")

struct Climate {
  HOLLOW_PARAMETERS(HOLLOW_CLIMATE_PARAMETERS)
};

struct Weather {
  /// 1 at midsummer, -1 at midwinter.
  double season = 0;
  double light = 0;
  double rain = 0;
  /// The water table's height, as a multiple of its mean.
  double table = 1;
  /// As a multiple of its mean.
  double evaporation = 1;
};

double light_of(const Climate& climate, std::int64_t tick);
/// The weather of the dice's tick.
Weather weather_of(const Climate& climate, const Dice& dice);

}  // namespace hollow
