#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/herd.hpp"

namespace hollow {

struct BandScratch;

/// Every creature as the coming tick finds it, in order of id: what it senses, and what it will
/// do. It is good until its world next steps or changes.
class Observation {
 public:
  [[nodiscard]] int size() const { return static_cast<int>(order_.size()); }
  /// The place of an id, if that creature is alive. It is quickest at `guess` or just after.
  [[nodiscard]] std::optional<int> find(std::int64_t id, int guess = 0) const {
    if (guess < size() && order_[guess].id == id) return guess;
    return search(id, guess);
  }

  [[nodiscard]] std::int64_t id(int place) const { return order_[place].id; }
  [[nodiscard]] int kind(int place) const { return order_[place].kind; }
  [[nodiscard]] Energy store(int place) const { return stores_[index_of(place)]; }
  [[nodiscard]] Creature creature(int place) const;
  [[nodiscard]] const Senses& senses(int place) const { return rows_[order_[place].row]; }
  /// Its controller's choice, unless `order` has replaced it.
  [[nodiscard]] Action action(int place) const { return actions_[index_of(place)]; }
  void order(int place, Action action) { actions_[index_of(place)] = action; }

 private:
  friend class World;
  friend class Tick;

  struct Key {
    std::int64_t id;
    std::int32_t row;
    std::uint8_t kind;
  };

  [[nodiscard]] std::optional<int> search(std::int64_t id, int guess) const;
  void gather(std::span<const Herd> herds, std::span<const BandScratch> bands);
  [[nodiscard]] std::span<const Action> actions_in(int band) const {
    return std::span(actions_).subspan(starts_[band], herds_[band].size());
  }
  [[nodiscard]] int index_of(int place) const { return indices_[order_[place].row]; }
  [[nodiscard]] bool is_current() const { return !herds_.empty(); }
  void expire() { herds_ = {}; }

  // Copies of the bands' own, end to end. Another core's memory is quick to read in order, and
  // very slow to read in order of id.
  std::span<const Herd> herds_;
  std::vector<int> starts_;
  std::vector<Senses> rows_;
  /// For each row, its creature's place in the two columns below.
  std::vector<int> indices_;
  std::vector<Action> actions_;
  std::vector<Energy> stores_;
  std::vector<Key> order_;
  std::vector<Key> spare_;
};

}  // namespace hollow
