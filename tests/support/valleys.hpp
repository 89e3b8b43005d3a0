#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <string>

#include "hollow/core/error.hpp"
#include "hollow/world/world.hpp"

namespace hollow::test {

/// A scenario from TOML. Any file that it names holds `survey`.
Scenario scenario_of(const std::string& toml, const std::string& survey = "");

/// A 67x45 valley, with short years and fires enough that a few hundred ticks use every rule.
Scenario busy_valley(const std::string& more_toml = "");

/// A 56x48 valley with the usual seasons, in which a herd lasts for many generations.
Scenario small_valley(const std::string& more_toml = "");

/// The message of the InputError that `work` throws, or "no error".
std::string refusal_of(const std::function<void()>& work);

/// Always does the same thing, and keeps the rows that it was last given.
class Puppet : public Controller {
 public:
  explicit Puppet(Action action) : action_(action) {}
  void decide(std::span<const Senses> rows, std::span<Mind> minds,
              std::span<Action> actions) const override;

  [[nodiscard]] const std::vector<Senses>& seen() const { return seen_; }

 private:
  Action action_;
  mutable std::vector<Senses> seen_;
};

/// A valley set up by hand: a map with nothing alive, no light, no lightning, and costs of living
/// only where the test asks for them.
class Stage {
 public:
  static constexpr int kBrowser = 0;
  static constexpr int kHunter = 1;

  explicit Stage(const std::string& map, const std::vector<std::string>& changes = {});

  [[nodiscard]] State& state() { return state_; }
  void plant(int x, int y, const std::string& species, double grams);
  /// A grown creature with half a store, at a place in cells. Its id is the next from 1.
  void place(int kind, double x, double y, int heading = 0,
             const std::function<void(Creature&)>& alter = {});

  /// The valley, with its books opened as it now stands, and every kind doing one thing.
  World start(Action browsers = {}, Action hunters = {});

 private:
  Scenario scenario_;
  State state_;
};

/// A rectangle of soil.
std::string field_of(int width, int height);

/// The living creature with an id.
std::optional<Creature> creature_in(const World& world, std::int64_t id);

}  // namespace hollow::test
