#include "hollow/world/scenario/scenario.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <utility>

#include "hollow/core/error.hpp"

namespace hollow {

Extent checked_extent(std::int64_t width, std::int64_t height, std::string_view what) {
  if (std::min(width, height) < 1 || std::max(width, height) > kLongestSide ||
      width * height > kMostCells) {
    throw InputError(std::format(
        "{} is {}x{} cells, but a side must be from 1 to {} and the area at most 8192x8192", what,
        width, height, kLongestSide));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

Extent Scenario::extent() const {
  const Count& width = parameters.world.width;
  const Count& height = parameters.world.height;
  if (!survey)
    return checked_extent(width.value_or(kUsualSide), height.value_or(kUsualSide),
                          "world.width by world.height");

  const bool mapped = survey->map.size() > 0;
  const Extent own = mapped ? survey->map.extent() : survey->relief.open.extent();
  if (mapped &&
      (width.value_or(own.width) != own.width || height.value_or(own.height) != own.height)) {
    throw InputError(std::format(
        "world.map is {}x{} cells, but world.width and world.height ask for {}x{}; leave them out",
        own.width, own.height, width.value_or(own.width), height.value_or(own.height)));
  }
  // One side given alone keeps the grid's shape.
  const auto in_step = [](std::int64_t side, const Count& other, std::int64_t own_other) {
    return std::max<std::int64_t>(1,
                                  (side * other.value_or(own_other) + own_other / 2) / own_other);
  };
  return checked_extent(width.value_or(in_step(own.width, height, own.height)),
                        height.value_or(in_step(own.height, width, own.width)),
                        "world.width by world.height");
}

void Scenario::forget_changes_after(std::int64_t tick) {
  // Only from the end, since an event's dice go by its place.
  while (!events.empty() && events.back().by == Author::hand &&
         events.back().when(parameters) > tick)
    events.pop_back();
}

std::vector<int> Scenario::timetable() const {
  auto order =
      std::views::iota(0, static_cast<int>(events.size())) | std::ranges::to<std::vector>();
  std::ranges::sort(order, {},
                    [&](int place) { return std::pair(events[place].when(parameters), place); });
  return order;
}

Parameters Scenario::parameters_at(std::int64_t tick) const {
  std::vector<int> order = timetable();
  std::erase_if(order, [&](int place) { return events[place].when(parameters) > tick; });
  return rehearsed(parameters, order);
}

Parameters Scenario::rehearsed(Parameters current, std::span<const int> order) const {
  const Extent grid = extent();
  bool changed = false;
  for (std::size_t turn = 0; turn < order.size(); ++turn) {
    const Event& event = events[order[turn]];
    at_place(std::format("event {}", order[turn] + 1), [&] {
      event.rehearse(current, grid);
      changed = changed || event.type == EventType::set;
      // Two parameters that must agree may be changed one after the other within a tick.
      const bool last_of_tick = turn + 1 == order.size() ||
                                events[order[turn + 1]].when(parameters) != event.when(parameters);
      if (last_of_tick && std::exchange(changed, false)) hollow::check(current);
    });
  }
  return current;
}

void Scenario::check() const {
  hollow::check(parameters);
  if (!survey && !(parameters.world.map + parameters.world.elevation).empty()) {
    throw InputError("the scenario names a map or an elevation file that has not been read");
  }
  static_cast<void>(parameters_at(static_cast<std::int64_t>(kLongestRun)));
}

}  // namespace hollow
