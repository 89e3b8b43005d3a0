#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hollow/render/likeness.hpp"
#include "hollow/render/scene.hpp"

namespace hollow {

/// The colour of the flavour of the plant on a cell, if its species has flavours.
std::optional<Colour> blossom_on(const State& state, const Parameters& parameters, Cell cell);

/// What a picture colours the creatures by: their coats, species, diet or a trait. "flavour"
/// colours the plants instead. It is good until the state changes.
class Dye {
 public:
  static constexpr std::string_view kCoat = "coat";

  /// Those that a valley has.
  static std::vector<std::string_view> names(const Parameters& parameters);

  /// With `only`, other species are left out. Throws InputError if the valley has no such dye.
  Dye(const State& state, const Parameters& parameters, std::string_view name = kCoat,
      std::int64_t only = 0);

  [[nodiscard]] bool is_plain() const { return by_ == By::coat && only_ == 0; }
  /// Nothing if it is left out.
  [[nodiscard]] std::optional<Likeness> likeness(const Creature& creature) const;
  /// Dims the land, so that what is dyed stands out.
  void wash(const Brush& brush, const Camera& camera) const;

  struct Entry {
    std::string name;
    Colour colour;
  };
  /// What each colour means, for a dye that has a few.
  [[nodiscard]] std::vector<Entry> key() const;

  struct Range {
    double least = 0;
    double most = 1;
    bool ring = false;

    [[nodiscard]] Colour colour(double value) const;
  };
  /// For a dye that shows a number. A trait of the body runs over what the living have.
  [[nodiscard]] const std::optional<Range>& range() const { return range_; }

 private:
  enum class By : std::uint8_t { coat, species, diet, flavour, trait };

  [[nodiscard]] Range range_of_trait() const;
  [[nodiscard]] Colour colour_of_diet(const Creature& creature) const;

  const State& state_;
  const Parameters& parameters_;
  std::string name_;
  By by_;
  std::int64_t only_;
  std::optional<Range> range_;
  /// By place among the taxa: the colour of the food that each has most of, once it has eaten.
  std::vector<std::optional<Colour>> staples_;
};

}  // namespace hollow
