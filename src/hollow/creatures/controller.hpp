#pragma once

// The contract between a creature and whatever drives it: a flat row of 16-bit numbers in, and one
// out. A controller never sees a plant or a creature.

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace hollow {

/// What stopped a ray.
// NOLINTNEXTLINE(performance-enum-size): it is a column of a row of 16-bit numbers
enum class Met : std::int16_t { nothing, plant, creature, water, rock };

constexpr std::string_view name_of(Met met) {
  return std::array{"nothing", "plant", "creature", "water", "rock"}[std::to_underlying(met)];
}

inline constexpr int kRays = 9;
inline constexpr int kSamplesPerCell = 4;

/// Degrees clockwise from the heading to a ray.
constexpr int angle_of_ray(int ray) { return (ray - kRays / 2) * 15; }

struct Ray {
  /// The distance, in quarter cells.
  std::int16_t samples;
  Met met;

  [[nodiscard]] double distance() const { return samples / double{kSamplesPerCell}; }
  friend bool operator==(const Ray&, const Ray&) = default;
};

using Fan = std::array<Ray, kRays>;

/// The top of the scale of a smell, of a creature's own state and of thrust.
inline constexpr int kFull = 255;

/// Ahead, right, behind and left.
using Smell = std::array<std::int16_t, 4>;
inline constexpr std::array<std::string_view, 4> kSideNames = {"ahead", "right", "behind", "left"};

struct Senses {
  Fan rays;
  /// kFull is soil at its capacity.
  Smell moisture;
  /// About 16 log2(1 + grams).
  Smell plants;
  Smell scent;
  /// Shares of its capacity, its top speed and its lifespan.
  std::int16_t store;
  std::int16_t speed;
  std::int16_t age;
  /// Ticks until it can bite or strike, up to kFull.
  std::int16_t rest;
  /// The share of a mouthful that it got last tick; kFull after a kill.
  std::int16_t last_bite;
  /// kFull if it could breed now, else 0.
  std::int16_t fertile;
};

/// Values beyond what the body can do are cut down to it.
struct Action {
  /// Degrees clockwise.
  std::int16_t turn;
  std::int16_t thrust;
  /// Above zero for yes.
  std::int16_t bite;
  std::int16_t breed;

  friend bool operator==(const Action&, const Action&) = default;
};

inline constexpr int kSenseColumns = 36;
inline constexpr int kActionColumns = 4;
static_assert(sizeof(Senses) == kSenseColumns * sizeof(std::int16_t));
static_assert(sizeof(Action) == kActionColumns * sizeof(std::int16_t));

using Memory = std::array<std::int8_t, 8>;

/// What a creature carries for its controller: the weights that it inherited, and a few bytes that
/// the controller may keep from tick to tick.
struct Mind {
  const std::int8_t* weights;
  Memory memory;
};

/// Rows of numbers that lie `stride` apart.
template <class Number>
struct Rows {
  Number* first = nullptr;
  std::ptrdiff_t stride = 0;

  Number* operator[](std::ptrdiff_t row) const { return first + row * stride; }
  [[nodiscard]] Rows from(int row, int column = 0) const { return {(*this)[row] + column, stride}; }
};

inline constexpr int kMostDeclaredSenses = 64;
/// Rows of declared senses are padded with zeroes to a multiple of this.
inline constexpr int kSenseRowPadding = 8;

/// The columns that a valley's declared senses and actions add, as its Schema places them. A sense
/// that a kind lacks gives zeroes, and an action that it lacks is ignored.
struct DeclaredRows {
  Rows<const std::int16_t> senses;
  /// They start at zero.
  Rows<std::int16_t> actions;
};

class Controller {
 public:
  Controller() = default;
  Controller(const Controller&) = delete;
  Controller& operator=(const Controller&) = delete;
  virtual ~Controller() = default;

  /// Fills one action for each row. Several threads call this at once, on batches in no set order,
  /// so a history repeats only if each action depends on its own row and mind alone.
  virtual void decide(std::span<const Senses> rows, std::span<Mind> minds,
                      std::span<Action> actions) const = 0;

  /// What a valley calls. Override it too, to use declared senses and actions.
  virtual void decide_all(std::span<const Senses> rows, std::span<Mind> minds,
                          std::span<Action> actions, const DeclaredRows& /*declared*/) const {
    decide(rows, minds, actions);
  }
};

}  // namespace hollow
