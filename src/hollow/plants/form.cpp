#include "hollow/plants/form.hpp"

#include <algorithm>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/core/numbers/angle.hpp"

namespace hollow {
namespace {

std::string rule_of(std::string grammar) {
  std::erase(grammar, ' ');
  return grammar.starts_with("F->") ? grammar.substr(3) : grammar;
}

class Turtle {
 public:
  Turtle(std::string rule, int turn) : rule_(std::move(rule)), turn_(turn) {}

  /// Reads one F that has `rewrites` still to come, so the whole string is never built.
  // NOLINTNEXTLINE(misc-no-recursion): at most kMostGenerations deep
  void read(int rewrites) {
    if (rewrites == 0) return draw();
    for (const char symbol : rule_) {
      if (symbol == 'F') read(rewrites - 1);
      if (symbol == '+' || symbol == '-')
        pose_.heading = heading_of(pose_.heading + (symbol == '+' ? turn_ : -turn_));
      if (symbol == '[') saved_.push_back(pose_);
      if (symbol == ']') {
        pose_ = saved_.back();
        saved_.pop_back();
      }
    }
  }

  std::vector<Segment> take_segments() { return std::move(segments_); }

 private:
  struct Pose {
    double x = 0;
    double y = 0;
    /// Clockwise from up.
    Heading heading = 0;
    int last_segment = -1;
  };

  void draw() {
    const Direction way = direction_of(pose_.heading);
    const double x = pose_.x + way.south / kDirectionUnit;
    const double y = pose_.y + way.east / kDirectionUnit;
    if (pose_.last_segment >= 0) segments_[pose_.last_segment].tip = false;
    segments_.push_back({pose_.x, pose_.y, x, y, static_cast<int>(saved_.size()), true});
    pose_ = {x, y, pose_.heading, static_cast<int>(segments_.size()) - 1};
  }

  std::string rule_;
  int turn_;
  Pose pose_;
  std::vector<Pose> saved_;
  std::vector<Segment> segments_;
};

}  // namespace

Bounds bounds_of(const std::vector<Segment>& segments) {
  Bounds bounds;
  for (const Segment& segment : segments) {
    bounds = {std::min(bounds.left, segment.to_x), std::max(bounds.right, segment.to_x),
              std::min(bounds.bottom, segment.to_y), std::max(bounds.top, segment.to_y)};
  }
  return bounds;
}

void Form::check(const std::string& key) const {
  const auto require = [&](bool holds, const std::string& why) {
    if (!holds) throw InputError(std::format("{} {}", key, why));
  };
  const std::string rule = rule_of(grammar);
  require(rule.size() <= kLongestRule, std::format("is longer than {} symbols", kLongestRule));
  int open = 0;
  for (std::size_t place = 0; place < rule.size(); ++place) {
    require(std::string_view("F+-[]").contains(rule[place]),
            std::format("may hold only F + - [ and ], but symbol {} is another", place + 1));
    open += static_cast<int>(rule[place] == '[') - static_cast<int>(rule[place] == ']');
    require(open >= 0, std::format("has unbalanced brackets: symbol {} closes one that is not open",
                                   place + 1));
  }
  require(open == 0, std::format("has unbalanced brackets: {} left open", open));
  require(fan() > 0, "has no F, so it draws nothing");
  std::int64_t count = 1;
  for (int generation = 1; generation <= generations; ++generation) {
    count *= fan();
    require(count <= kMostSegments, std::format("would grow to {} segments by generation {}, past "
                                                "the limit of {}; use fewer Fs, or {} generations",
                                                count, generation, kMostSegments, generation - 1));
  }
}

int Form::fan() const { return static_cast<int>(std::ranges::count(rule_of(grammar), 'F')); }

double Form::cost(int generation) const {
  const int each = fan();
  double count = 1;
  for (; generation > 0; --generation) count *= each;
  return segment_mass * count;
}

std::vector<double> Form::costs() const {
  std::vector<double> grams;
  for (int generation = 0; generation <= generations; ++generation)
    grams.push_back(cost(generation));
  return grams;
}

int generation_at(std::span<const double> costs, double mass) {
  return static_cast<int>(std::ranges::upper_bound(costs.subspan(1), mass) -
                          costs.subspan(1).begin());
}

std::vector<Segment> Form::segments(int generation) const {
  Turtle turtle(rule_of(grammar), turn);
  turtle.read(generation);
  return turtle.take_segments();
}

}  // namespace hollow
