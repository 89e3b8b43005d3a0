#include "hollow/creatures/brain/rule.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace hollow {
namespace {

constexpr int kAhead = kRays / 2;
constexpr int kRight = 1;
constexpr int kLeft = 3;
/// Appeal lost for each ray between a ray and straight ahead.
constexpr int kTurnCost = 30;

std::int16_t narrow(int value) { return static_cast<std::int16_t>(value); }

/// With its nose against rock or water, a creature keeps turning one way until it is free.
bool cornered(const Senses& row, int best) {
  return row.rays[best].met >= Met::water && row.rays[best].samples <= kSamplesPerCell;
}

}  // namespace

Rule::Rule(const Kind& kind)
    : diet_(kind.diet), reach_(static_cast<int>(kind.reach * kSamplesPerCell)) {
  const bool browses = diet_ == Diet::plants;
  for (std::size_t samples = 0; samples < appeal_[0].size(); ++samples) {
    const int nearness = 8000 / (7 + static_cast<int>(samples));
    const auto appeal = [&](Met met) -> auto& { return appeal_[std::to_underlying(met)][samples]; };
    appeal(Met::nothing) = 0;
    // A browser keeps off other creatures: one is a rival and the other a hunter.
    appeal(Met::plant) = narrow(browses ? nearness : 0);
    appeal(Met::creature) = narrow(browses ? -nearness / 2 : nearness);
    appeal(Met::water) = appeal(Met::rock) = narrow(-nearness);
  }
}

int Rule::best_ray(const Senses& row) const {
  // A hunter leans toward fresh scent. Avoiding it gained a browser nothing.
  const int lean =
      diet_ == Diet::plants ? 0 : std::clamp(row.scent[kRight] - row.scent[kLeft], -8, 8);
  int best = 0;
  for (int ray = 0; ray < kRays; ++ray) {
    const int appeal = appeal_[static_cast<int>(row.rays[ray].met)][row.rays[ray].samples] +
                       lean * (ray - kAhead) - kTurnCost * std::abs(ray - kAhead);
    best = std::max(best, (appeal + 4096) * 16 + ray);
  }
  return best % 16;
}

Action Rule::browse(const Senses& row) const {
  const int best = best_ray(row);
  // A whole mouthful means that the plant has more to give.
  const bool feeding = row.last_bite == kFull;
  return {.turn = narrow(cornered(row, best) ? 180 : angle_of_ray(best)),
          .thrust = narrow(feeding ? 0 : kFull),
          .bite = narrow(static_cast<int>(row.store < kFull - 2)),
          .breed = row.fertile};
}

Action Rule::hunt(const Senses& row) const {
  const int best = best_ray(row);
  const bool prey = row.rays[best].met == Met::creature;

  return {.turn = narrow(cornered(row, best) ? 180 : angle_of_ray(best)),
          .thrust = kFull,
          .bite = narrow(static_cast<int>(prey && row.rays[best].samples <= reach_ / 2)),
          .breed = row.fertile};
}

void Rule::decide(std::span<const Senses> rows, std::span<Mind> /*minds*/,
                  std::span<Action> actions) const {
  std::ranges::transform(rows, actions.begin(), [&](const Senses& row) {
    return diet_ == Diet::plants ? browse(row) : hunt(row);
  });
}

}  // namespace hollow
