#include "hollow/render/likeness.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "hollow/render/palette.hpp"
#include "hollow/world/measure/sample.hpp"

namespace hollow {
namespace {

constexpr std::array<Limb, 7> kGrazer = {{
    {{{-0.42F, 0}, {-0.42F, 0}, 0.08F, 0.08F}, 1.1F},
    {{{-0.17F, 0}, {0.06F, 0}, 0.23F, 0.19F}, 0.92F},
    {{{-0.19F, 0}, {0.02F, 0}, 0.14F, 0.11F}, 1},
    {{{0.25F, -0.07F}, {0.12F, -0.24F}, 0.04F, 0.055F}, 0.72F},
    {{{0.25F, 0.07F}, {0.12F, 0.24F}, 0.04F, 0.055F}, 0.72F},
    {{{0.27F, 0}, {0.42F, 0}, 0.13F, 0.07F}, 1},
    {{{0.47F, 0}, {0.47F, 0}, 0.035F, 0.035F}, 0.25F},
}};

constexpr std::array<Limb, 7> kHunter = {{
    {{{-0.3F, 0}, {-0.62F, 0.08F}, 0.04F, 0.085F}, 0.8F},
    {{{-0.2F, 0}, {0.1F, 0}, 0.15F, 0.18F}, 1},
    {{{-0.24F, 0}, {0.08F, 0}, 0.04F, 0.06F}, 0.7F},
    {{{0.3F, -0.08F}, {0.2F, -0.22F}, 0.06F, 0.025F}, 0.5F},
    {{{0.3F, 0.08F}, {0.2F, 0.22F}, 0.06F, 0.025F}, 0.5F},
    {{{0.3F, 0}, {0.54F, 0}, 0.135F, 0.04F}, 1.1F},
    {{{0.56F, 0}, {0.56F, 0}, 0.035F, 0.035F}, 0.2F},
}};

/// Enough to make any coat white.
constexpr float kWhiteTone = 7;

/// A figure that is drawn from traits. Each number is a step, counted from 0.
struct Build {
  static constexpr int kJaws = 5;
  static constexpr int kSizes = 3;
  static constexpr int kMarkings = 5;

  /// From carnivory, top speed, sight, and taste or else hue.
  int jaws;
  int legs;
  int eyes;
  int marking;

  static Build of(int figure) {
    const int rest = figure - kPlainFigures;
    return {rest % kJaws, rest / kJaws % kSizes, rest / kJaws / kSizes % kSizes,
            rest / kJaws / kSizes / kSizes};
  }
  [[nodiscard]] constexpr int figure() const {
    return kPlainFigures + jaws + kJaws * (legs + kSizes * (eyes + kSizes * marking));
  }
  [[nodiscard]] float fierceness() const { return static_cast<float>(jaws) / (kJaws - 1); }
};
static_assert(Build{0, 0, 0, Build::kMarkings}.figure() == kFigures);

/// Lays out the limbs of a build, from the ground up.
class Sculptor {
 public:
  explicit Sculptor(const Build& build)
      : build_(build), fierce_(build.fierceness()), girth_(mix(0.25F, 0.155F, fierce_)) {}

  std::vector<Limb> limbs() && {
    add_legs();
    add({{-0.34F, 0},
         mix(Point{-0.45F, 0}, Point{-0.74F, 0.1F}, fierce_),
         mix(0.07F, 0.06F, fierce_),
         mix(0.08F, 0.02F, fierce_)},
        0.8F);
    add({{-0.18F, 0}, {0.06F, 0}, girth_, 0.19F}, 1);
    add_marking();
    add_head();
    return std::move(limbs_);
  }

 private:
  void add(const Stroke& stroke, float tone) { limbs_.push_back({stroke, tone}); }
  void add_pair(Stroke stroke, float tone) {
    add(stroke, tone);
    stroke.from.y = -stroke.from.y;
    stroke.to.y = -stroke.to.y;
    add(stroke, tone);
  }

  void add_legs() {
    const auto reach = static_cast<float>(build_.legs);
    add_pair(
        {{-0.2F, 0.1F}, {-0.3F - 0.07F * reach, girth_ + 0.01F + 0.06F * reach}, 0.075F, 0.035F},
        0.6F);
    add_pair({{0.02F, 0.1F}, {0.04F - 0.04F * reach, 0.22F + 0.06F * reach}, 0.06F, 0.032F}, 0.6F);
  }

  /// None, a stripe, spots, bars or a white rump.
  void add_marking() {
    constexpr float kDark = 0.4F;
    if (build_.marking == 1) add({{-0.3F, 0}, {0.14F, 0}, 0.06F, 0.04F}, kDark);
    if (build_.marking == 4)
      add({{-0.24F, 0}, {-0.14F, 0}, 0.62F * girth_, 0.45F * girth_}, kWhiteTone);
    for (const float along : {-0.25F, -0.1F, 0.05F}) {
      if (build_.marking == 2) add_pair(Stroke::disc({along, 0.45F * girth_}, 0.042F), kWhiteTone);
      if (build_.marking == 3)
        add(Stroke::line({along, -0.68F * girth_}, {along, 0.68F * girth_}, 0.07F), kDark);
    }
  }

  void add_head() {
    const auto keen = static_cast<float>(build_.eyes);
    add_pair({{0.27F, 0.07F}, {0.17F, 0.2F + 0.03F * keen}, 0.05F, mix(0.06F, 0.015F, fierce_)},
             0.72F);
    if (2 * build_.jaws < Build::kJaws - 1) {
      add({{0.28F, 0}, {0.42F + 0.2F * fierce_, 0}, 0.135F, 0.075F}, 1.08F);
      add(Stroke::disc({0.48F + 0.2F * fierce_, 0}, 0.03F), 0.25F);
    } else {
      // Open jaws, with a fang on each.
      const Point tip{0.44F + 0.2F * fierce_, 0.04F + 0.08F * fierce_};
      add_pair({tip - Point{0.04F, 0.01F}, {tip.x + 0.02F, 0.02F}, 0.036F, 0.012F}, kWhiteTone);
      add_pair({{0.33F, 0.06F}, tip, 0.09F, 0.028F}, 1.08F);
      add(Stroke::disc({0.29F, 0}, 0.14F), 1.08F);
    }
    add_pair(Stroke::disc({0.34F, 0.08F}, 0.03F + 0.014F * keen), kWhiteTone);
    add_pair(Stroke::disc({0.35F, 0.08F}, 0.018F + 0.008F * keen), 0.1F);
  }

  Build build_;
  float fierce_;
  float girth_;
  std::vector<Limb> limbs_;
};

/// Below, near or above its kind's row.
int size_step(double own, double row) {
  return static_cast<int>(own > 0.85 * row) + static_cast<int>(own > 1.15 * row);
}

double length_of(double grams) {
  return 0.82 * std::clamp(std::sqrt(std::sqrt(grams / 40)), 0.4, 3.0);
}

/// The hue only tints the kind's colour, so that kinds can still be told apart.
Colour tinted(Colour kind, int hue) {
  return kind * colour_wheel(hue * kHeadings / 256, 1, 0.055F) * 0.98F;
}

}  // namespace

std::span<const Limb> figure_of(int figure) {
  static const auto kAll = [] {
    std::vector<std::vector<Limb>> all = {{kGrazer.begin(), kGrazer.end()},
                                          {kHunter.begin(), kHunter.end()}};
    for (int next = kPlainFigures; next < kFigures; ++next)
      all.push_back(Sculptor(Build::of(next)).limbs());
    return all;
  }();
  return kAll.at(figure);
}

Likeness likeness_of(const Kind& kind, const Schema& schema, const Creature& creature) {
  return likeness_of(kind, Features::from([&](std::string_view name) {
                       return trait_of(schema, creature, name);
                     }));
}

Likeness likeness_of(const Kind& kind, const Features& features) {
  const Colour own = colour_named(kind.colour);
  const int hue = std::clamp(static_cast<int>(features.hue), 0, 255);
  if (!features.taste && !features.carnivory)
    return {std::to_underlying(kind.diet), tinted(own, hue), length_of(features.mass)};

  const double carnivory = kind.diet == Diet::creatures ? 1 : features.carnivory.value_or(0);
  // A marking tells tastes apart for eyes that cannot tell their colours.
  const double pattern = std::clamp(features.taste.value_or(hue / 256.0), 0.0, 1.0);
  const Build build{std::clamp(static_cast<int>(carnivory * Build::kJaws), 0, Build::kJaws - 1),
                    size_step(features.top_speed, kind.top_speed),
                    size_step(features.sight, kind.sight),
                    static_cast<int>(std::lround(pattern * Build::kMarkings)) % Build::kMarkings};
  const Colour grazing = features.taste ? mix(own, colour_of_flavour(*features.taste), 0.8F) : own;
  return {static_cast<std::uint8_t>(build.figure()),
          mix(grazing, kMeat, 0.92F * smoothstep(0.0F, 0.75F, build.fierceness())),
          length_of(features.mass)};
}

}  // namespace hollow
