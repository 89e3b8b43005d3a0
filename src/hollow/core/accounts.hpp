#pragma once

#include <algorithm>
#include <vector>

#include "hollow/core/books.hpp"
#include "hollow/core/toll.hpp"

namespace hollow {

/// Everything that is counted as it happens. Each band keeps its own, and they add up in any order.
struct Accounts {
  Ledger ledger;
  std::vector<Toll> species;
  std::vector<Toll> kinds;

  /// Adds what `other` has counted, and clears it.
  void absorb(Accounts& other) {
    ledger += other.ledger;
    other.ledger = {};
    for (std::size_t row = 0; row < species.size(); ++row) species[row] += other.species[row];
    for (std::size_t row = 0; row < kinds.size(); ++row) kinds[row] += other.kinds[row];
    std::ranges::fill(other.species, Toll{});
    std::ranges::fill(other.kinds, Toll{});
  }
};

}  // namespace hollow
