#pragma once

#include "binding.hpp"
#include "hollow/io/tables/census_table.hpp"
#include "hollow/render/canvas.hpp"
#include "hollow/world/world.hpp"

namespace hollow::python {

/// A world, with the rows of the census that it has passed.
struct Valley {
  explicit Valley(World start) : world(std::move(start)) { count(world.census()); }
  Valley(World start, std::vector<double> rows)
      : world(std::move(start)), census(std::move(rows)) {}

  void count(const Census& counted) {
    for (const CensusValue& value : census_values(counted, world.parameters()))
      census.push_back(value.value);
  }

  /// A run counts a tick after its events, so a row of this tick is taken again.
  void intervene(std::span<const Event> events) {
    world.intervene(events);
    const std::size_t columns =
        census_values(census_of_nobody(world.parameters()), world.parameters()).size();
    if (census[census.size() - columns] != static_cast<double>(world.tick())) return;
    census.resize(census.size() - columns);
    count(world.census());
  }

  World world;
  std::vector<double> census;
};

using SharedValley = Exclusive<Valley>;

Array<std::uint8_t> pixels_of(const Canvas& canvas);

/// Each adds its methods to hollow._core.World.
void bind_life(nb::class_<SharedValley>& world);
void bind_fields(nb::class_<SharedValley>& world);
void bind_steering(nb::class_<SharedValley>& world);

}  // namespace hollow::python
