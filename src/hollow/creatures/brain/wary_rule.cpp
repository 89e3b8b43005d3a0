// The numbers are the best that a search over trials of `origins` found, by offspring.

#include "hollow/creatures/brain/wary_rule.hpp"

#include "hollow/creatures/senses/sight.hpp"

namespace hollow {
namespace {

constexpr int kMiddleRay = kRays / 2;
/// Appeal lost for each ray from the middle; a plant's worth beside its match; and a creature's.
constexpr int kTurningLoss = 5;
constexpr int kAnyPlant = 20;
constexpr int kAnyCreature = -25;
/// It flees from more sound than this, turning so far from what is beside it and at most so far
/// while it is chased.
constexpr int kAlarm = 20;
constexpr int kSwerve = 60;
constexpr int kWeave = 30;
/// It stays on a plant that gave more of a mouthful than this.
constexpr int kWorthStaying = 60;

/// What a creature knows beside its row. A sense that the valley lacks gives zeroes.
struct Tidings {
  /// To the left, ahead and to the right.
  std::array<int, 3> flavour;
  std::array<int, 3> meat;

  /// Ahead, right, behind and left.
  std::array<int, 4> heard;
};

template <std::size_t kCount>
std::array<int, kCount> columns_of(const std::int16_t* row, int first) {
  std::array<int, kCount> values{};
  if (row != nullptr && first >= 0) std::copy_n(row + first, kCount, values.begin());
  return values;
}

/// The nearness of what each three rays met of one sort.
std::array<int, 3> sectors_of(const Fan& rays, Met sort) {
  std::array<int, 3> sums{};
  for (int ray = 0; ray < kRays; ++ray)
    sums[ray / 3] += rays[ray].met == sort ? nearness_at(rays[ray].samples) : 0;
  return sums;
}

/// Degrees to the ray that draws it most. `worth(ray)` is in hundredths, for a plant or a creature.
int best_turn(const Fan& rays, const auto& worth) {
  int best = kMiddleRay;
  int most = std::numeric_limits<int>::min();
  for (int ray = 0; ray < kRays; ++ray) {
    const int sort = rays[ray].met >= Met::water ? -100 : worth(ray);
    const int appeal = (rays[ray].met == Met::nothing ? 0 : sort * 80 / (7 + rays[ray].samples)) -
                       kTurningLoss * std::abs(ray - kMiddleRay);
    if (appeal > most) best = ray;
    most = std::max(most, appeal);
  }
  const bool cornered = rays[best].met >= Met::water && rays[best].samples <= kSamplesPerCell;
  return cornered ? 180 : angle_of_ray(best);
}

Action action_of(int turn, int thrust, bool bite, const Senses& row) {
  return {static_cast<std::int16_t>(turn), static_cast<std::int16_t>(thrust),
          static_cast<std::int16_t>(bite), row.fertile};
}

Action graze_warily(const Senses& row, const Tidings& tidings, bool tastes) {
  const auto [ahead, right, behind, left] = tidings.heard;
  const int from_left = left + tidings.meat[0];
  const int from_right = right + tidings.meat[2];
  const int from_ahead = ahead + tidings.meat[1];
  const int before = from_left + from_ahead + from_right;
  const int away = from_left >= from_right ? 1 : -1;
  if (before > kAlarm && before > behind)
    return action_of(away * (from_ahead > 0 ? 180 : kSwerve), kFull, true, row);

  const std::array<int, 3> plants = sectors_of(row.rays, Met::plant);
  const int turn = best_turn(row.rays, [&](int ray) {
    if (row.rays[ray].met == Met::creature) return kAnyCreature;
    return tastes ? 100 * tidings.flavour[ray / 3] / std::max(plants[ray / 3], 1) + kAnyPlant : 100;
  });
  if (behind > kAlarm) return action_of(std::clamp(turn, -kWeave, kWeave), kFull, true, row);
  return action_of(turn, row.last_bite > kWorthStaying ? 0 : kFull, true, row);
}

Action hunt_warily(const Senses& row, const Tidings& tidings) {
  const std::array<int, 3> creatures = sectors_of(row.rays, Met::creature);
  return action_of(best_turn(row.rays,
                             [&](int ray) {
                               if (row.rays[ray].met == Met::plant) return 0;
                               return 100 -
                                      150 * tidings.meat[ray / 3] / std::max(creatures[ray / 3], 1);
                             }),
                   kFull, false, row);
}

}  // namespace

WaryRule::WaryRule(const Schema& schema)
    : appetite_(schema.sense("appetite")),
      flavour_(schema.sense("flavour")),
      looks_(schema.sense("looks")),
      hearing_(schema.sense("hearing")),
      strike_(schema.action("strike")) {}

bool WaryRule::suits(const Kind& kind) {
  const Anatomy anatomy(kind);
  return kind.diet == Diet::plants &&
         std::ranges::any_of(std::array{"appetite", "flavour", "looks", "hearing"},
                             [&](std::string_view sense) { return anatomy.has(sense); });
}

void WaryRule::decide_all(std::span<const Senses> rows, std::span<Mind> /*minds*/,
                          std::span<Action> actions, const DeclaredRows& declared) const {
  for (int index = 0; const Senses& row : rows) {
    const std::int16_t* const own = declared.senses[index];
    const Tidings tidings{columns_of<3>(own, flavour_), columns_of<3>(own, looks_),
                          columns_of<4>(own, hearing_)};
    const bool hunts = 2 * columns_of<1>(own, appetite_)[0] > kFull;
    actions[index] = hunts ? hunt_warily(row, tidings) : graze_warily(row, tidings, flavour_ >= 0);
    if (hunts && strike_ >= 0 && declared.actions.stride > 0) {
      declared.actions[index][strike_] =
          static_cast<std::int16_t>(std::ranges::any_of(row.rays, [](const Ray& ray) {
            return ray.met == Met::creature && ray.samples <= kSamplesPerCell / 2;
          }));
    }
    ++index;
  }
}

}  // namespace hollow
