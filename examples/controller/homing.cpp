// Hands the browsers to a controller of our own, and compares it with their random brains.

#include <algorithm>
#include <array>
#include <cstdint>
#include <exception>
#include <hollow/io/scenario_file.hpp>
#include <hollow/world/world.hpp>
#include <iostream>
#include <memory>

namespace {

/// Runs at the nearest plant that it can see, and circles if it sees none.
class Homing final : public hollow::Controller {
 public:
  void decide(std::span<const hollow::Senses> rows, std::span<hollow::Mind> /*minds*/,
              std::span<hollow::Action> actions) const override {
    std::ranges::transform(rows, actions.begin(), [](const hollow::Senses& row) {
      const auto nearest = std::ranges::min_element(row.rays, {}, [](const hollow::Ray& ray) {
        return ray.met == hollow::Met::plant ? ray.samples : 1000;
      });
      const int turn = hollow::angle_of_ray(static_cast<int>(nearest - row.rays.begin()));
      return hollow::Action{
          .turn = static_cast<std::int16_t>(turn), .thrust = hollow::kFull, .bite = 1, .breed = 1};
    });
  }
};

/// The herd that 200 founders grow into.
std::int64_t browsers_left(const std::shared_ptr<const hollow::Controller>& controller) {
  hollow::World world(hollow::load_scenario(
      "valley", std::array{hollow::Override{"kinds.browser.founders", "200"}}));
  world.control("browser", controller);
  world.step(700);
  const hollow::Census census = world.census();
  census.audit();
  return census.kinds[hollow::row_of(world.parameters().kinds, "browser")].living;
}

}  // namespace

int main() try {
  std::cout << "random brains: " << browsers_left(nullptr) << "\n";
  std::cout << "homing: " << browsers_left(std::make_shared<Homing>()) << "\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
