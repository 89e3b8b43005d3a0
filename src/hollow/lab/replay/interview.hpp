#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "hollow/world/world.hpp"

namespace hollow {

/// The three smells, by name.
inline constexpr std::array<std::pair<std::string_view, Smell Senses::*>, 3> kSmells = {
    {{"moisture", &Senses::moisture}, {"plants", &Senses::plants}, {"scent", &Senses::scent}}};

/// Asks a creature's controller what it would do with some of its senses blank. It changes nothing.
class Interview {
 public:
  /// `place` is the creature's in the world's observation.
  Interview(World& world, int place);

  struct Sensed {
    Senses usual;
    std::vector<std::int16_t> declared;

    [[nodiscard]] Rows<const std::int16_t> rows() const {
      return {declared.data(), std::ssize(declared)};
    }
  };

  [[nodiscard]] const Sensed& sensed() const { return senses_; }
  [[nodiscard]] Mind mind() const;
  /// In degrees to the right, as far as its body allows.
  [[nodiscard]] int turn_of(const Action& action) const;

  /// The degrees of its turn that are owed to each part of a sense: the fan's rays, the smells, or
  /// the whole of another. Over all its senses, they add up to what it turns by less what it would
  /// with all of them blank.
  [[nodiscard]] std::vector<int> pulls(std::string_view sense) const;

  /// The degrees by which its turn would differ without one sense.
  [[nodiscard]] int change_without(std::string_view sense) const;

 private:
  struct Input {
    std::string_view sense;
    std::function<void(Sensed&)> blank;
  };

  void list_inputs(const Schema& schema);
  [[nodiscard]] int turn_on(const Sensed& senses) const;
  [[nodiscard]] std::vector<int> share_out_turn() const;

  Creature creature_;
  int sharpest_turn_;
  std::shared_ptr<const Controller> controller_;
  Sensed senses_;
  std::vector<Input> inputs_;
  /// By input, once asked for.
  mutable std::vector<int> pulls_;
};

}  // namespace hollow
