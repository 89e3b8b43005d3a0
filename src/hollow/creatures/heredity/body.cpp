#include "hollow/creatures/heredity/body.hpp"

#include <tuple>
#include <utility>

#include "hollow/core/numbers/maths.hpp"

namespace hollow {
namespace {

/// Sets each measured trait to `change(its value, the row's member)`, within what a row may hold.
template <class Change>
void reshape(Creature& creature, const Change& change) {
  const auto grams = [&](Energy trait, double Kind::* member, double least) {
    return Energy::of(std::clamp(change(trait.units(), member), least, kMostGrams));
  };
  creature.mass = grams(creature.mass, &Kind::mass, kLeastGrams);
  creature.breeds_at = grams(creature.breeds_at, &Kind::breeds_at, 0);
  creature.gift = grams(creature.gift, &Kind::gift, kLeastGrams);
  const double speed =
      std::clamp(change(creature.top_speed / double{1 << kSpeedBits}, &Kind::top_speed), 0.0, 1.0);
  creature.top_speed = nearest_whole(speed * (1 << kSpeedBits));
}

std::uint8_t sight_near(double cells) {
  return static_cast<std::uint8_t>(nearest_whole(std::clamp<double>(cells, 1, kLongestSight)));
}

}  // namespace

void inherit(const Creature& parent, Creature& child) {
  each_body_trait([](auto /*name*/, double /*parts*/, auto given, auto& own) { own = given; },
                  parent, child);
  child.hue = parent.hue;
}

Creature blended(Creature bearer, const Creature& mate, Rolls& rolls) {
  const auto draw = [&](auto /*name*/, double /*parts*/, auto other, auto& own) {
    if (rolls.unit() >= 0.5) own = other;
  };
  each_body_trait(draw, mate, bearer);
  draw("hue", 1, mate.hue, bearer.hue);
  return bearer;
}

void vary(const Kind& kind, double spread, Rolls& rolls, Creature& creature) {
  if (spread == 0) return;
  reshape(creature, [&](double value, double Kind::* member) {
    return std::clamp(value * (1 + spread * rolls.bell()), kind.*member / 4, kind.*member * 4);
  });
  // Sight and hue are whole numbers, so they are rounded up or down by chance.
  const auto step = [&](double size) {
    const double change = size * spread * rolls.bell();
    return nearest_whole(change + rolls.unit() - 0.5);
  };
  creature.sight = sight_near(creature.sight + step(kind.sight));
  creature.hue = static_cast<std::uint8_t>(creature.hue + step(64));
}

void refit(const Kind& before, const Kind& after, Creature& creature) {
  reshape(creature, [&](double value, double Kind::* member) {
    return before.*member > 0 ? value * (after.*member / before.*member)
                              : std::max(value, after.*member);
  });
  creature.speed = std::min(creature.speed, creature.top_speed);
  creature.sight = sight_near(static_cast<double>(creature.sight * after.sight) / before.sight);
  if (after.lifespan != before.lifespan) creature.lifespan = after.lifespan;
  if (after.maturity != before.maturity) {
    const int resting = creature.age < before.maturity ? 0 : creature.rest;
    creature.rest = static_cast<std::int16_t>(std::max(resting, after.maturity - creature.age));
  }
}

}  // namespace hollow
