// The plant budget and the fan, on their own.

#include "hollow/lab/benches/eye_bench.hpp"
#include "hollow/lab/benches/plant_bench.hpp"
#include "valley.hpp"

namespace hollow::python {
namespace {

template <class Number>
Number checked(std::string_view name, const Value& value, double least, double most) {
  Number number{};
  assign({name, &number, between(least, most)}, name, value);
  return number;
}

std::tuple<double, double, double, double, std::optional<double>> plant_budget(
    double mass, double light, double water, double share, double thirst, double upkeep) {
  const auto amount = [](std::string_view name, double value) {
    return checked<double>(name, value, 0, kMostAmount);
  };
  const Offer offer{Energy::of(amount("light", light)), Water::of(amount("water", water))};
  const PlantRates rates{checked<double>("catch", share, 0, 1), amount("thirst", thirst),
                         checked<double>("upkeep", upkeep, 0, 1)};
  const Budget budget = budget_of(offer, rates, Energy::of(amount("mass", mass)));
  return {budget.caught.units(), budget.drawn.units(), budget.paid.units(), budget.grown().units(),
          ceiling_of(offer, rates)};
}

using Rays = std::vector<std::pair<double, std::string_view>>;

Rays fan(const std::optional<std::string>& map, const std::vector<std::pair<int, int>>& creatures,
         std::pair<int, int> at, int face, std::int64_t sight) {
  std::vector<Spot> others;
  if (!map)
    others.assign(EyeBench::kSmallValleyCreatures.begin(), EyeBench::kSmallValleyCreatures.end());
  for (const auto& [x, y] : creatures) others.push_back({x, y});
  const EyeBench bench(EyeBench::mapped_valley(map), others,
                       {.at = {at.first, at.second},
                        .face = face,
                        .sight = checked<int>("sight", sight, 1, kLongestSight)});
  Rays rays;
  for (const Ray& ray : bench.fan()) rays.emplace_back(ray.distance(), name_of(ray.met));
  return rays;
}

}  // namespace

void bind_benches(nb::module_& module) {
  module.def("plant_budget", plant_budget)
      .def("fan", fan, nb::arg("map").none(), nb::arg("creatures"), nb::arg("at"), nb::arg("face"),
           nb::arg("sight"));
}

}  // namespace hollow::python
