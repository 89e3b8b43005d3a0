#include "hollow/world/scenario/event.hpp"

#include <format>

#include "hollow/core/error.hpp"
#include "hollow/creatures/heredity/stock.hpp"

namespace hollow {

Region Event::region(Extent extent) const {
  const auto left = static_cast<int>(x.value_or(0));
  const auto top = static_cast<int>(y.value_or(0));
  return Region{left, top, left + static_cast<int>(width.value_or(x ? 1 : extent.width)),
                top + static_cast<int>(height.value_or(y ? 1 : extent.height))}
      .within(extent.region());
}

bool Event::reads(std::string_view name) const {
  if (name == "type" || name == "tick" || name == "year" || name == "by") return true;
  if (name == "key" || name == "value") return type == EventType::set;
  if (name == "severity" || name == "lasts") return type == EventType::drought;
  if (name == "species" || name == "kind")
    return type == EventType::add || type == EventType::remove;
  if (name == "count" || name == "genome") return type == EventType::add;
  if (name == "share") return type == EventType::remove;
  return type != EventType::set;
}

void Event::rehearse(Parameters& parameters, Extent extent) const {
  Event copy = *this;
  for (const Setting& setting : copy.settings()) {
    if (const auto given = value_of(setting)) assign(setting, setting.name, *given);
  }
  if (type == EventType::set) {
    if (key.empty() || !value) throw InputError("a set event needs a key and a value");
    const Setting setting = setting_of(parameters, key);
    if (setting.allowed.founding) {
      throw InputError(std::format("{} cannot change once the valley is founded", key));
    }
    assign(setting, key, *value);
    return;
  }
  if (!extent.contains(region(extent).left, region(extent).top)) {
    throw InputError(std::format("the region starts at {},{}, outside the {}x{} valley",
                                 x.value_or(0), y.value_or(0), extent.width, extent.height));
  }
  if (type == EventType::fire &&
      !std::ranges::contains(names_in(parameters.world.processes), "fire"))
    throw InputError("a fire needs \"fire\" among world.processes");
  if (!reads("kind")) return;
  if (species.empty() == kind.empty())
    throw InputError("the event needs either a species or a kind");
  if (kind.empty()) {
    row_of(parameters.plants.species, species);
    if (!genome.empty()) throw InputError("a genome is a creature's, so it needs a kind");
  } else {
    const int row = row_of(parameters.kinds, kind);
    if (!genome.empty()) {
      at_place("the genome", [&] {
        return stock_creature(genome, parameters.kinds[row], schema_of(parameters), row);
      });
    }
    if (count > kMostCreatures) {
      throw InputError(std::format("count is {}, but a valley holds at most {} creatures", count,
                                   kMostCreatures));
    }
  }
}

}  // namespace hollow
