#include "hollow/world/taxonomy/taxonomy.hpp"

#include <algorithm>
#include <bitset>

#include "hollow/world/measure/phylogeny.hpp"

namespace hollow {
namespace {

void add_meal(const Meal& meal, std::vector<Meal>& meals) {
  const auto place = std::ranges::lower_bound(meals, meal.key(), {}, &Meal::key);
  if (place == meals.end() || place->key() != meal.key()) {
    meals.insert(place, meal);
    return;
  }
  place->food += meal.food;
  place->kills += meal.kills;
}

/// Its children become its parent's, so that the tree stays whole.
void forget_least_lasting(Taxonomy& taxonomy) {
  const Taxon gone = std::ranges::min(taxonomy.taxa, {}, [](const Taxon& taxon) {
    return std::tuple(taxon.end == 0, taxon.end - taxon.origin, taxon.number);
  });
  std::erase_if(taxonomy.taxa, [&](const Taxon& taxon) { return taxon.number == gone.number; });
  std::erase_if(taxonomy.meals, [&](const Meal& meal) { return meal.eater == gone.number; });
  for (Taxon& taxon : taxonomy.taxa) {
    if (taxon.parent == gone.number) taxon.parent = gone.parent;
  }
}

}  // namespace

std::string Taxonomy::name_of(std::int64_t number) const {
  constexpr std::int64_t kShorter = std::int64_t{80} * 80;
  constexpr std::int64_t kNames = 79 * kShorter;
  // The step shares no factor with the count of names, so each comes once.
  constexpr std::int64_t kStep = 312'469;
  if (number == 0) return "";
  return lineage_name(kShorter + (naming % kNames + number % kNames * kStep) % kNames);
}

std::span<const Meal> Taxonomy::meals_of(std::int64_t number) const {
  const std::span<const Meal> own = std::ranges::equal_range(meals, number, {}, &Meal::eater);
  if (own.empty()) return own;
  return std::ranges::equal_range(own, own.back().until, {}, &Meal::until);
}

std::vector<double> Taxonomy::diet_of(std::int64_t number, std::size_t plants) const {
  std::vector<double> shares(plants + 1);
  double total = 0;
  for (const Meal& meal : meals_of(number)) {
    shares[meal.plant > 0 ? meal.plant - 1 : plants] += static_cast<double>(meal.food);
    total += static_cast<double>(meal.food);
  }
  for (double& share : shares) share /= std::max(total, 1.0);
  return shares;
}

std::int64_t Taxonomy::add(Taxon taxon) {
  std::bitset<Encounters::kSlots> taken(1);
  for (const Taxon& other : taxa) {
    if (other.end == 0) taken.set(other.number % Encounters::kSlots);
  }
  if (taken.all()) return 0;
  ++last_number;
  while (taken[last_number % Encounters::kSlots]) ++last_number;
  taxon.number = last_number;
  taxa.push_back(taxon);
  if (taxa.size() > kMostTaxa) forget_least_lasting(*this);
  return last_number;
}

void Taxonomy::report(const NewsItem& item) {
  if (news.size() == kMostNews) news.erase(news.begin());
  news.push_back(item);
  ++news_count;
}

void Taxonomy::take_in(Encounters& encounters) {
  const auto plants = std::ssize(encounters.grazed) / Encounters::kSlots;
  for (const Taxon& taxon : taxa) {
    for (int plant = 0; taxon.end == 0 && plant < plants; ++plant) {
      const std::int64_t slot = taxon.number % Encounters::kSlots;
      if (const std::int64_t food =
              encounters.grazed[std::int64_t{plant} * Encounters::kSlots + slot];
          food > 0)
        add_meal({.eater = taxon.number, .plant = plant + 1, .food = food}, meals);
    }
  }
  for (const auto& [eater, prey, food] : encounters.kills) {
    if (eater != 0) add_meal({.eater = eater, .prey = prey, .food = food, .kills = 1}, meals);
  }
  for (const auto& [bearer, mate] : encounters.births) {
    Taxon* const taxon = find(bearer);
    if (taxon == nullptr) continue;
    ++(mate < 0 ? taxon->lone_births : taxon->matings);
    taxon->crossings += static_cast<int>(mate >= 0 && mate != bearer);
  }
  encounters.clear();
}

void Taxonomy::close_year(std::int64_t tick, std::size_t plants) {
  // A species' rows for the year under way come first.
  std::vector<Meal> kept;
  for (Meal meal : meals) {
    if (meal.until == 0) {
      meal.until = tick;
    } else if (!kept.empty() && kept.back().eater == meal.eater && kept.back().until == tick) {
      continue;
    }
    kept.push_back(meal);
  }
  meals = std::move(kept);

  for (Taxon& taxon : taxa) {
    if (taxon.end != 0 || taxon.has_hunted != 0 || diet_of(taxon.number, plants).back() <= 0.5)
      continue;
    taxon.has_hunted = 1;
    const Taxon* const parent = find(taxon.parent);
    if (parent != nullptr && diet_of(parent->number, plants).back() > 0.5 && has_hunters != 0)
      continue;
    const bool first = std::exchange(has_hunters, 1) == 0;
    report({tick, first ? Headline::first_meat_eater : Headline::meat_eater, taxon.x, taxon.y,
            taxon.number, taxon.parent, taxon.peak});
  }
}

}  // namespace hollow
