#include "hollow/ground/climate.hpp"

#include <algorithm>
#include <cstdint>

#include "hollow/core/numbers/maths.hpp"

namespace hollow {

namespace {

std::int64_t elapsed_by(std::int64_t tick) { return std::max<std::int64_t>(tick - 1, 0); }

}  // namespace

double light_of(const Climate& climate, std::int64_t tick) {
  return climate.light * (1 + climate.light_swing * sine_of_turn(elapsed_by(tick), climate.year));
}

Weather weather_of(const Climate& climate, const Dice& dice) {
  const std::int64_t elapsed = elapsed_by(dice.tick());
  const double season = sine_of_turn(elapsed, climate.year);
  const double wetness =
      dice.at(elapsed / climate.year).roll(Stream::year, 0).about_one(0, climate.year_spread);
  const bool seasonal = climate.light_swing + climate.rain_swing + climate.table_swing > 0;
  return {
      .season = season,
      .light = light_of(climate, dice.tick()),
      .rain = climate.rain * (1 - climate.rain_swing * season) * wetness,
      .table = (1 - climate.table_swing * season) * wetness,
      .evaporation = 1 + climate.evaporation_swing.value_or(seasonal ? 0.5 : 0) * season,
  };
}

}  // namespace hollow
