#include "hollow/world/footprint.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/creatures/anatomy.hpp"
#include "hollow/creatures/herd.hpp"
#include "hollow/platform/limits.hpp"

namespace hollow {
namespace {

// Peak bytes over founding, running, saving and drawing.
constexpr double kBytesPerCell = 128;
constexpr double kBytesPerCreature = 600;

}  // namespace

double footprint_of(Extent extent, std::int64_t creatures, std::span<const Kind> kinds) {
  int weights = 0;
  for (const Kind& kind : kinds) weights = std::max(weights, Anatomy(kind).wiring.weights());
  // Saving holds a second copy of each genome.
  return kBytesPerCell * extent.cells() +
         (kBytesPerCreature + 2 * weights) * static_cast<double>(creatures);
}

std::int64_t most_founders(Extent extent, std::span<const Kind> kinds) {
  std::int64_t founders = 0;
  for (const Kind& kind : kinds)
    founders += kind.founders.value_or(std::llround(kind.density * extent.cells()));
  return founders;
}

void check_footprint(Extent extent, std::int64_t creatures, std::span<const Kind> kinds) {
  if (creatures > kMostCreatures) {
    throw InputError(std::format("the scenario makes {} creatures, but a valley holds at most {}",
                                 creatures, kMostCreatures));
  }
  const double needed = footprint_of(extent, creatures, kinds);
  if (needed > memory_allowed()) {
    throw InputError(std::format(
        "a {}x{} valley with {} creatures needs about {:.1f} GB of memory, but there is {:.1f} GB",
        extent.width, extent.height, creatures, needed / 1e9, memory_allowed() / 1e9));
  }
}

}  // namespace hollow
