#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "hollow/core/layout/bands.hpp"
#include "hollow/platform/workers.hpp"
#include "hollow/world/measure/phylogeny.hpp"
#include "hollow/world/scenario/parameters.hpp"
#include "hollow/world/taxonomy/taxonomy.hpp"

namespace hollow {

/// One total for each book.
using BookTotals = std::array<Total, kBooks.size()>;

/// All that changes in a valley. With its scenario, it decides every later tick.
struct State {
  /// Nothing lives on `land` yet.
  State(Ground land, const Parameters& parameters, const Workers& workers);

  std::int64_t tick = 0;
  std::int64_t next_id = 1;
  /// The sum, over the ticks so far, of the creatures alive at the start of each.
  std::int64_t creature_ticks = 0;
  Ground ground;
  Stand stand;
  Grid<Scent> scent;
  /// What the scenario's declarations add, and their grids. Their columns are in the herds.
  Schema schema;
  std::vector<Grid<Holding>> grids;
  Bands bands;
  /// Each band's creatures.
  std::vector<Herd> herds;
  Phylogeny phylogeny;
  /// Empty unless the valley has the process of that name.
  Taxonomy taxonomy;
  BookTotals opening{};
  Accounts accounts;

  [[nodiscard]] Extent extent() const { return ground.extent(); }
  [[nodiscard]] std::int64_t creatures() const;
  [[nodiscard]] int band_of(const Creature& creature) const {
    return bands.of_row(cell_of(creature.y));
  }
  /// Puts a creature into the herd of its band.
  void add(Creature creature);
  /// An empty herd for each band.
  [[nodiscard]] std::vector<Herd> empty_herds() const;

  /// Cuts the grid into the bands that suit a number of threads.
  void recut(int threads);
};

/// The creatures in order of id, with their genomes end to end: the same however they are stored.
struct SortedHerd {
  /// Digests and snapshots of format 1 have a genome as the brain reads it.
  enum class Order : std::uint8_t { by_block, by_neuron };

  /// With room for a snapshot's creatures, whose declared columns hold their defaults.
  SortedHerd(const Schema& schema, std::size_t creatures, Order weights_order);
  SortedHerd(const State& state, const Workers& workers, Order weights_order = Order::by_block);

  [[nodiscard]] std::size_t weights_of(const Wiring& wiring) const {
    return order == Order::by_block ? wiring.weights() : wiring.listed();
  }

  /// Puts the creatures into the herds of a state that has none.
  void disperse(State& state, const Workers& workers) &&;

  Order order;
  /// Its genomes are null.
  Herd herd;
  std::vector<std::int8_t, CacheLineAllocator<std::int8_t>> weights;
};

/// One field's values as bytes, wherever they are held.
template <class Byte>
struct FieldBytes {
  /// "ground.moisture".
  std::string name;
  /// "u8", "i32", "f64" and so on; "quanta" is an f64 that holds an amount.
  std::string_view type;
  std::size_t count;
  std::span<Byte> bytes;
  /// It has a declared default, so a snapshot may lack it.
  bool optional = false;
};

/// Every field of the state, in a fixed order. The creatures' fields are those of `sorted_herd`.
std::vector<FieldBytes<const std::byte>> fields_of(const State& state,
                                                   const SortedHerd& sorted_herd,
                                                   const Parameters& parameters);
std::vector<FieldBytes<std::byte>> fields_of(State& state, SortedHerd& sorted_herd,
                                             const Parameters& parameters);

std::string digest_of(const State& state, const Parameters& parameters, const Workers& workers);

}  // namespace hollow
