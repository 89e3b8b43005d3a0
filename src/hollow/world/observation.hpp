#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "hollow/creatures/controller.hpp"
#include "hollow/creatures/herd.hpp"

namespace hollow {

struct Intents;
struct Perception;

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
  [[nodiscard]] int kind(int place) const { return herd(place).kind[index(place)]; }
  [[nodiscard]] Energy store(int place) const { return herd(place).store[index(place)]; }
  [[nodiscard]] Creature creature(int place) const { return herd(place).at(index(place)); }
  [[nodiscard]] const Senses& senses(int place) const { return part(place).rows[index(place)]; }
  /// Its controller's choice, unless `order` has replaced it.
  [[nodiscard]] Action action(int place) const { return part(place).actions[index(place)]; }
  void order(int place, Action action) {
    overruled_ |= std::exchange(part(place).actions[index(place)], action) != action;
  }
  /// Its declared columns, as the valley's Schema places them.
  [[nodiscard]] Rows<const std::int16_t> declared_senses(int place) const {
    return Rows{part(place).declared.data(), part(place).stride}.from(index(place));
  }
  [[nodiscard]] std::span<const std::int16_t> declared_actions(int place) const {
    return {part(place).choices[index(place)],
            static_cast<std::size_t>(part(place).choices.stride)};
  }
  void order_declared(int place, std::span<const std::int16_t> choices) {
    overruled_ |= !std::ranges::equal(choices, declared_actions(place));
    std::ranges::copy(choices, part(place).choices[index(place)]);
  }

  /// Brings every row into this core's cache. In order, that is far quicker than one by one.
  void fetch_senses() const;

  // For the world that owns it.

  /// After this, each band fills in its own part, on any thread.
  void begin(std::span<const Herd> herds);
  void fill(int band, const Perception& perception, Intents& intents);
  void finish();
  [[nodiscard]] bool is_current() const { return current_; }
  [[nodiscard]] bool is_overruled() const { return overruled_; }
  void expire() { current_ = overruled_ = false; }

 private:
  /// What one band sensed and chose, by place in its herd. The actions are the band's own.
  struct Part {
    std::vector<Senses> rows;
    std::span<Action> actions;
    std::vector<std::int16_t> declared;
    int stride = 0;
    Rows<std::int16_t> choices;
  };

  [[nodiscard]] const Herd& herd(int place) const { return herds_[order_[place].place.band]; }
  [[nodiscard]] const Part& part(int place) const { return parts_[order_[place].place.band]; }
  [[nodiscard]] int index(int place) const { return order_[place].place.index; }
  /// Below zero if it is not there.
  [[nodiscard]] int search(std::int64_t id, int guess) const;

  bool current_ = false;
  /// Whether an order differs from a controller's choice.
  bool overruled_ = false;
  std::span<const Herd> herds_;
  std::vector<NamedPlace> order_;
  std::vector<NamedPlace> spare_;
  std::vector<Part> parts_;
};

}  // namespace hollow
