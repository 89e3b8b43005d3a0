#pragma once

#include <vector>

#include "hollow/ground/ground.hpp"

namespace hollow {

struct Scar {
  std::int64_t cells;
  /// The burnt cell nearest to its middle.
  Cell centre;
};

/// The scars of the fires that went out within the last `fades` steps of the soil. Burnt cells up
/// to two apart are of one fire, since embers fly that far.
std::vector<Scar> fresh_scars(const Grid<std::uint8_t>& scorch, int fades);

}  // namespace hollow
