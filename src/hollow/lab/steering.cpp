#include "hollow/lab/steering.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "hollow/core/error.hpp"
#include "hollow/lab/audited.hpp"

namespace hollow {
namespace {

[[noreturn]] void refuse_action(double number) {
  throw InputError(fmt::format("an action holds {}, but must hold finite numbers", number));
}

void check_finite(std::span<const double> numbers) {
  for (const double number : numbers) {
    if (!std::isfinite(number)) refuse_action(number);
  }
}

Action action_of(std::span<const double, kActionColumns> numbers) {
  const auto whole = [](double number, double least, double most) {
    return static_cast<std::int16_t>(nearest_whole(std::min(std::max(number, least), most)));
  };
  return {whole(numbers[0], -180, 180), whole(numbers[1], 0, kFull),
          static_cast<std::int16_t>(numbers[2] > 0), static_cast<std::int16_t>(numbers[3] > 0)};
}

}  // namespace

std::vector<int> places_of(World& world, std::span<const std::int64_t> ids) {
  const Observation& observation = world.observe();
  std::vector<int> places(ids.size());
  int guess = 0;
  std::ranges::transform(ids, places.begin(), [&](std::int64_t id) {
    const std::optional<int> place = observation.find(id, guess);
    if (!place) throw InputError(fmt::format("no living creature has the id {}", id));
    guess = *place + 1;
    return *place;
  });
  return places;
}

std::vector<Return> steer(World& world, std::span<const std::int64_t> ids,
                          std::span<const Action> actions,
                          const std::function<void(const Census&)>& counted) {
  if (ids.size() != actions.size())
    throw InputError(fmt::format("there are {} ids, but {} actions", ids.size(), actions.size()));
  const std::vector<int> places = places_of(world, ids);
  Observation& before = world.observe();
  std::vector<std::uint8_t> ordered(before.size());
  for (const int place : places) {
    if (std::exchange(ordered[place], 1) != 0)
      throw InputError(fmt::format("the id {} comes twice", before.id(place)));
  }
  std::vector<Return> returns(ids.size());
  for (std::size_t row = 0; row < ids.size(); ++row) {
    before.order(places[row], actions[row]);
    returns[row].reward = -before.store(places[row]).units();
  }
  step_audited(world, 1, counted);
  const Observation& after = world.observe();
  int guess = 0;
  for (std::size_t row = 0; row < ids.size(); ++row) {
    const std::optional<int> place = after.find(ids[row], guess);
    if (!place) continue;
    returns[row] = {returns[row].reward + after.store(*place).units(), true};
    guess = *place + 1;
  }
  return returns;
}

std::vector<Action> actions_of(std::span<const double> numbers) {
  check_finite(numbers);
  std::vector<Action> actions(numbers.size() / kActionColumns);
  for (std::size_t row = 0; row < actions.size(); ++row)
    actions[row] = action_of(numbers.subspan(row * kActionColumns).first<kActionColumns>());
  return actions;
}

Action action_of_controls(std::span<const double> controls, const Kind& kind) {
  check_finite(controls);
  const auto control = [&](std::size_t place) {
    return place < controls.size() ? std::clamp(controls[place], -1.0, 1.0) : 0;
  };
  return action_of(
      std::array{control(0) * kind.turn, (control(1) + 1) / 2 * kFull, control(2), control(3)});
}

void write_features(const Senses& senses, std::span<float, kFeatures> features) {
  std::ranges::fill(features, 0);
  for (int ray = 0; const Ray& seen : senses.rays) {
    const int first = 4 * ray++;
    if (seen.met != Met::nothing)
      features[first + static_cast<int>(seen.met) - 1] =
          5.0F / static_cast<float>(4 + seen.samples);
  }
  auto next = features.begin() + 4 * kRays;
  const auto add = [&](const auto& values) {
    for (const std::int16_t value : values) *next++ = static_cast<float>(value) / kFull;
  };
  for (const Smell& smell : {senses.moisture, senses.plants, senses.scent}) add(smell);
  add(std::array{senses.store, senses.speed, senses.age, senses.rest, senses.last_bite,
                 senses.fertile});
}

}  // namespace hollow
