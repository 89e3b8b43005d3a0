#pragma once

#include <cstdint>
#include <vector>

#include "hollow/creatures/pasture.hpp"

namespace hollow {

/// What the creatures of a herd know of their own bodies, each from 0 to kFull, as in Senses.
struct Feelings {
  std::vector<std::int32_t> store;
  std::vector<std::int32_t> speed;
  std::vector<std::int32_t> age;
  /// Old enough, and with enough in store to pay for a child like itself and have some left.
  std::vector<std::int32_t> fertile;
};

void feel(const Pasture& pasture, const Herd& herd, Feelings& feelings);

}  // namespace hollow
