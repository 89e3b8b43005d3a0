#include "hollow/ground/climate.hpp"

#include <algorithm>
#include <cstdint>

#include "hollow/core/maths.hpp"

namespace hollow {

Weather weather_of(const Climate& climate, const Dice& dice) {
  const std::int64_t elapsed = std::max<std::int64_t>(dice.tick() - 1, 0);
  const double season = sine_of_turn(elapsed, climate.year);
  const double wetness =
      dice.at(elapsed / climate.year).roll(Stream::year, 0).about_one(0, climate.year_spread);
  return {
      .season = season,
      .light = climate.light * (1 + climate.light_swing * season),
      .rain = climate.rain * (1 - climate.rain_swing * season) * wetness,
      .table = (1 - climate.table_swing * season) * wetness,
  };
}

}  // namespace hollow
