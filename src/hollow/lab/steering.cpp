#include "hollow/lab/steering.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/lab/audited.hpp"

namespace hollow {
namespace {

[[noreturn]] void refuse_action(double number) {
  throw InputError(std::format("an action holds {}, but must hold finite numbers", number));
}

void check_finite(std::span<const double> numbers) {
  for (const double number : numbers) {
    if (!std::isfinite(number)) refuse_action(number);
  }
}

Action action_of(std::span<const double, kActionColumns> numbers) {
  const auto whole = [](double number, int least, int most) {
    // Cut as doubles only where it is rare, since g++ branches on those.
    const int rounded = nearest_whole(std::clamp(number, -1e9, 1e9));
    return static_cast<std::int16_t>(std::clamp(rounded, least, most));
  };
  return {whole(numbers[0], -180, 180), whole(numbers[1], 0, kFull),
          static_cast<std::int16_t>(numbers[2] > 0), static_cast<std::int16_t>(numbers[3] > 0)};
}

/// A shorter list is quickest on one thread, whose cache holds all of it.
constexpr std::size_t kPiece = 8192;

/// Calls `work(begin, end)` on pieces of a list, across the world's threads.
template <class Work>
void each_piece(const World& world, std::size_t rows, const Work& work) {
  if (rows <= kPiece) return work(std::size_t{0}, rows);
  world.workers().each(static_cast<int>((rows - 1) / kPiece + 1), [&](std::size_t piece) {
    work(piece * kPiece, std::min(rows, (piece + 1) * kPiece));
  });
}

}  // namespace

std::vector<int> places_of(World& world, std::span<const std::int64_t> ids) {
  const Observation& observation = world.observe();
  std::vector<int> places(ids.size());
  int guess = 0;
  std::ranges::transform(ids, places.begin(), [&](std::int64_t id) {
    const std::optional<int> place = observation.find(id, guess);
    if (!place) throw InputError(std::format("no living creature has the id {}", id));
    guess = *place + 1;
    return *place;
  });
  return places;
}

void copy_observed(World& world, std::span<const int> places, std::int64_t* ids,
                   std::int16_t* senses, std::int16_t* actions) {
  const Observation& observation = world.observe();
  const std::size_t more_senses = world.state().schema.sense_columns;
  const std::size_t more_actions = world.state().schema.actions.size();
  if (places.size() <= kPiece && 4 * std::ssize(places) >= observation.size())
    observation.fetch_senses();
  each_piece(world, places.size(), [&](std::size_t begin, std::size_t end) {
    for (std::size_t row = begin; row < end; ++row) {
      // Many of the rows lie in another core's cache.
      const Senses& coming = observation.senses(places[std::min(row + 16, end - 1)]);
      __builtin_prefetch(&coming);
      __builtin_prefetch(&coming.fertile);
      ids[row] = observation.id(places[row]);
      std::int16_t* const sensed = senses + row * (kSenseColumns + more_senses);
      std::int16_t* const chosen = actions + row * (kActionColumns + more_actions);
      const Action action = observation.action(places[row]);
      std::memcpy(sensed, &observation.senses(places[row]), sizeof(Senses));
      std::memcpy(chosen, &action, sizeof action);
      if (more_senses + more_actions == 0) continue;
      std::copy_n(observation.declared_senses(places[row]).first, more_senses,
                  sensed + kSenseColumns);
      std::ranges::copy(observation.declared_actions(places[row]), chosen + kActionColumns);
    }
  });
}

std::vector<Return> steer(World& world, std::span<const std::int64_t> ids,
                          std::span<const Action> actions,
                          const std::function<void(const Census&)>& counted,
                          std::span<const std::int16_t> declared) {
  const std::size_t more = world.state().schema.actions.size();
  if (!declared.empty() && declared.size() != more * ids.size())
    throw InputError(std::format("each id needs {} declared actions, or none", more));
  if (ids.size() != actions.size())
    throw InputError(std::format("there are {} ids, but {} actions", ids.size(), actions.size()));
  const std::vector<int> places = places_of(world, ids);
  Observation& before = world.observe();
  std::vector<std::uint8_t> ordered(before.size());
  for (const int place : places) {
    if (std::exchange(ordered[place], 1) != 0)
      throw InputError(std::format("the id {} comes twice", before.id(place)));
  }
  std::vector<Return> returns(ids.size());
  each_piece(world, ids.size(), [&](std::size_t begin, std::size_t end) {
    for (std::size_t row = begin; row < end; ++row)
      returns[row].reward = -before.store(places[row]).units();
  });
  for (std::size_t row = 0; row < ids.size(); ++row) before.order(places[row], actions[row]);
  for (std::size_t row = 0; row * more < declared.size(); ++row)
    before.order_declared(places[row], declared.subspan(row * more, more));
  step_audited(world, 1, counted);
  const Observation& after = world.observe();
  each_piece(world, ids.size(), [&](std::size_t begin, std::size_t end) {
    int guess = 0;
    for (std::size_t row = begin; row < end; ++row) {
      const std::optional<int> place = after.find(ids[row], guess);
      if (!place) continue;
      returns[row] = {returns[row].reward + after.store(*place).units(), true};
      guess = *place + 1;
    }
  });
  return returns;
}

Orders orders_of(std::span<const double> numbers, std::size_t columns) {
  check_finite(numbers);
  Orders orders{std::vector<Action>(numbers.size() / columns), {}};
  for (Action& action : orders.actions) {
    action = action_of(numbers.first<kActionColumns>());
    for (const double choice : numbers.first(columns).subspan(kActionColumns))
      orders.declared.push_back(
          static_cast<std::int16_t>(round_up(std::clamp(choice, 0.0, 32767.0))));
    numbers = numbers.subspan(columns);
  }
  return orders;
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
