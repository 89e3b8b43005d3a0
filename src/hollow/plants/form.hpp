#pragma once

// Mass buys the drawing. A grammar rewrites each F of a string, starting from one F, and a turtle
// reads the result: F draws, + and - turn, and brackets save and restore.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace hollow {

inline constexpr std::int64_t kMostSegments = 100'000;
inline constexpr int kMostGenerations = 16;
inline constexpr std::size_t kLongestRule = 200;

/// In lengths of one segment, from the root; x runs right and y up.
struct Segment {
  double from_x;
  double from_y;
  double to_x;
  double to_y;
  /// Brackets open around it.
  int depth;
  /// Nothing grows on from it.
  bool tip;
};

struct Bounds {
  double left = 0;
  double right = 0;
  double bottom = 0;
  double top = 0;

  [[nodiscard]] double width() const { return right - left; }
  [[nodiscard]] double height() const { return top - bottom; }
};

Bounds bounds_of(const std::vector<Segment>& segments);

/// The defaults are the sprig's.
struct Form {
  /// What replaces an F. It may start with "F ->".
  std::string grammar = "F[+F]F[-F]F";
  int turn = 45;
  double segment_mass = 1;
  /// The highest that is drawn.
  int generations = 6;

  /// Throws InputError, starting with `key`, if the grammar is malformed or would grow too far.
  void check(const std::string& key) const;

  /// How many segments replace one.
  [[nodiscard]] int fan() const;
  /// Grams.
  [[nodiscard]] double cost(int generation) const;
  /// The cost of each generation that is drawn.
  [[nodiscard]] std::vector<double> costs() const;
  [[nodiscard]] std::vector<Segment> segments(int generation) const;
};

/// The highest generation whose cost is within a mass in grams, and never below 0.
int generation_at(std::span<const double> costs, double mass);

}  // namespace hollow
