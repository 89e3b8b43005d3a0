#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/herd.hpp"

namespace hollow {

/// Every creature as the coming tick finds it, in order of id: what it senses, and what it will
/// do. It is good until its world next steps or changes.
class Observation {
 public:
  [[nodiscard]] int size() const { return static_cast<int>(order_.size()); }
  /// The place of an id, if that creature is alive. It is quickest at `guess` or just after.
  [[nodiscard]] std::optional<int> find(std::int64_t id, int guess = 0) const {
    // A plain number until the end, since g++ merges two optionals slowly, through memory.
    const int place = guess < size() && order_[guess].id == id ? guess : search(id, guess);
    return place < 0 ? std::nullopt : std::optional(place);
  }

  [[nodiscard]] std::int64_t id(int place) const { return order_[place].id; }
  [[nodiscard]] int kind(int place) const { return kinds_[place]; }
  [[nodiscard]] Energy store(int place) const { return stores_[place]; }
  [[nodiscard]] Creature creature(int place) const;
  [[nodiscard]] const Senses& senses(int place) const { return rows_[place]; }
  /// By place, for copying whole.
  [[nodiscard]] std::span<const Senses> rows() const { return rows_; }
  [[nodiscard]] std::span<const Action> actions() const { return actions_; }
  /// Its controller's choice, unless `order` has replaced it.
  [[nodiscard]] Action action(int place) const { return actions_[place]; }
  void order(int place, Action action) { actions_[place] = action; }

 private:
  friend class World;
  friend class Tick;

  /// Below zero if it is not there.
  [[nodiscard]] int search(std::int64_t id, int guess) const;
  /// Gives each creature its place. Each band then fills in its own, on any thread.
  void lay_out(std::span<const Herd> herds);
  void fill(int band, std::span<const Senses> rows, std::span<const Action> actions);
  void read_actions(int band, std::span<Action> actions) const;
  [[nodiscard]] bool is_current() const { return current_; }
  void expire() { current_ = false; }

  bool current_ = false;
  std::span<const Herd> herds_;
  std::vector<NamedPlace> order_;
  std::vector<NamedPlace> spare_;
  /// By band and place in its herd, a creature's place here.
  std::vector<std::vector<int>> places_;
  std::vector<std::uint8_t> kinds_;
  std::vector<Energy> stores_;
  std::vector<Senses> rows_;
  std::vector<Action> actions_;
};

}  // namespace hollow
