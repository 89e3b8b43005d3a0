#include "hollow/render/plant_sheets.hpp"

#include <cmath>
#include <format>

#include "hollow/render/lettering.hpp"
#include "hollow/render/palette.hpp"

namespace hollow {
namespace {

constexpr int kFrame = 128;
constexpr std::array<std::uint32_t, 3> kGreens = {0x2C5E34, 0x4C9444, 0x86BD52};
constexpr Colour kFrameGround = Colour::of(0xFFFDF7);
constexpr Colour kIncome = Colour::of(0x1F6FB2);
constexpr Colour kUpkeep = Colour::of(0xD4691C);

/// The least of 1, 2 and 5 times a power of ten that parts `top` in six or fewer.
double round_step(double top) {
  double power = 1e-9;
  while (30 * power < top) power *= 10;
  if (6 * power >= top) return power;
  return 12 * power >= top ? 2 * power : 5 * power;
}

/// Axes, ruled and numbered, from zero to round figures.
class Axes {
 public:
  Axes(const Brush& brush, double right, double top)
      : step_x_(round_step(right)),
        step_y_(round_step(top)),
        right_(std::ceil(right / step_x_) * step_x_),
        top_(std::ceil(top / step_y_) * step_y_) {
    for (int mark = 0; mark * step_x_ < right_ + step_x_ / 2; ++mark) {
      const double x = mark * step_x_;
      brush.draw(Stroke::line(at(x, 0), at(x, top_), 1.2F), {mark == 0 ? kInk : kFaintInk});
      letter(brush, std::format("{:g}", x), at(x, 0) + Point{0, 26}, 13, kInk, Align::centre);
    }
    for (int mark = 0; mark * step_y_ < top_ + step_y_ / 2; ++mark) {
      const double y = mark * step_y_;
      brush.draw(Stroke::line(at(0, y), at(right_, y), 1.2F), {mark == 0 ? kInk : kFaintInk});
      letter(brush, std::format("{:g}", y), at(0, y) + Point{-12, 6}, 13, kInk, Align::right);
    }
  }

  [[nodiscard]] double right() const { return right_; }
  [[nodiscard]] Point at(double x, double y) const {
    return Point::of(100 + 800 * x / right_, 500 - 400 * y / top_);
  }

 private:
  double step_x_;
  double step_y_;
  double right_;
  double top_;
};

}  // namespace

Canvas form_frame(const Form& form, int generation) {
  const std::vector<Segment> segments = form.segments(generation);
  const Bounds bounds = bounds_of(segments);
  const double step = std::min({kSegmentPixels, 124 / std::max(bounds.height(), 1.0),
                                62 / std::max({-bounds.left, bounds.right, 1.0})});
  Canvas frame(kFrame, kFrame, kFrameGround);
  for (const Segment& segment : segments) {
    constexpr int kDots = 2 * kSegmentPixels;
    for (int dot = 0; dot <= kDots; ++dot) {
      const double share = static_cast<double>(dot) / kDots;
      const double across = segment.from_x + (segment.to_x - segment.from_x) * share;
      const double up = segment.from_y + (segment.to_y - segment.from_y) * share - bounds.bottom;
      frame.at(static_cast<int>(64.5 + step * across), static_cast<int>(126.5 - step * up)) =
          Pixel::of(Colour::of(kGreens[std::min(segment.depth, 2)]));
    }
  }
  return frame;
}

Canvas form_sheet(const Form& form, int highest) {
  constexpr int kZoom = 2;
  constexpr int kSide = kFrame * kZoom;
  constexpr int kMargin = 20;
  Canvas sheet((highest + 1) * (kSide + kMargin) + kMargin, kSide + 90, kPaper);
  const Brush brush{sheet};
  for (int generation = 0; generation <= highest; ++generation) {
    const int left = kMargin + generation * (kSide + kMargin);
    brush.fill({left - 1, kMargin - 1, left + kSide + 1, kMargin + kSide + 1}, kFaintInk);
    sheet.paste(form_frame(form, generation), left, kMargin, kZoom);
    const Point caption = Point::of(left + kSide / 2, kMargin + kSide + 28);
    letter(brush, std::format("generation {}", generation), caption, 14, kInk, Align::centre);
    letter(brush, std::format("costs {:g} g", form.cost(generation)), caption + Point{0, 24}, 12,
           mix(kInk, kPaper, 0.3F), Align::centre);
  }
  return sheet;
}

Canvas budget_sheet(const std::function<Budget(Energy)>& budget_at, double mass,
                    std::optional<double> ceiling) {
  constexpr double kHeaviest = kMostQuanta / kQuantaPerUnit / 2;
  const double widest = std::clamp(1.3 * std::max(mass, ceiling.value_or(0)), 0.01, kHeaviest);
  const Budget heaviest = budget_at(Energy::of(widest));
  Canvas sheet(960, 580, kPaper);
  const Brush brush{sheet};
  const Axes axes(brush, widest,
                  std::max({1.15 * heaviest.caught.units(), heaviest.paid.units(), 0.001}));
  letter(brush, "energy a tick", {100, 80}, 14, kInk);
  letter(brush, "mass, grams", {500, 560}, 14, kInk, Align::centre);

  const Brush plot{sheet, {0, 98, 960, 580}};
  constexpr int kPoints = 400;
  for (const bool income : {false, true}) {
    const Ink ink{income ? kIncome : kUpkeep};
    const auto at = [&](int point) {
      const double grams = std::min(axes.right() * point / kPoints, kHeaviest);
      const Budget budget = budget_at(Energy::of(grams));
      return axes.at(grams, (income ? budget.caught : budget.paid).units());
    };
    for (int point = 0; point < kPoints; ++point)
      plot.draw(Stroke::line(at(point), at(point + 1), 3.5F), ink);
    const Point key{income ? 630.0F : 780.0F, 80};
    brush.draw(Stroke::line(key + Point{0, -5}, key + Point{30, -5}, 3.5F), ink);
    letter(brush, income ? "income" : "upkeep", key + Point{42, 0}, 14, ink.colour);
  }

  letter(brush,
         ceiling ? std::format("upkeep meets income at {:.4f} g, the ceiling", *ceiling)
                 : "with no upkeep there is no ceiling",
         {100, 42}, 19, kInk);
  if (!ceiling || *ceiling > axes.right()) return sheet;
  const Point crossing = axes.at(*ceiling, budget_at(Energy::of(*ceiling)).paid.units());
  const Point foot = axes.at(*ceiling, 0);
  for (int dash = 0; static_cast<float>(12 * dash + 6) < foot.y - crossing.y; ++dash) {
    brush.draw(
        Stroke::line(foot - Point::of(0, 12 * dash), foot - Point::of(0, 12 * dash + 6), 1.6F),
        {kInk});
  }
  letter(brush, "grows", foot + Point{-12, -14}, 13, kInk, Align::right);
  letter(brush, "shrinks", foot + Point{12, -14}, 13, kInk);
  brush.draw(Stroke::disc(crossing, 8), {kInk});
  brush.draw(Stroke::disc(crossing, 5), {kPaper});
  return sheet;
}

}  // namespace hollow
