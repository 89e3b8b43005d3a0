// Outside control of a world's creatures.

#include "hollow/lab/steering.hpp"

#include <format>
#include <numeric>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"
#include "hollow/lab/learning/arena.hpp"
#include "valley.hpp"

namespace hollow::python {
namespace {

using Observed = std::tuple<Array<std::int64_t>, Array<std::int16_t>, Array<std::int16_t>>;
using Returns = std::pair<Array<double>, Array<bool>>;

std::span<const std::int64_t> ids_in(const Given<std::int64_t>& ids) {
  if (ids.ndim() != 1) throw InputError("ids must be a list or an array of one dimension");
  return values_of(ids);
}

Observed observe(SharedValley& self, const std::optional<std::string>& name,
                 const std::optional<Given<std::int64_t>>& ids) {
  const auto valley = self.use();
  const Observation& observation = *unlocked([&] { return &valley->world.observe(); });
  std::vector<int> places(ids ? 0 : observation.size());
  std::ranges::iota(places, 0);
  if (ids) places = places_of(valley->world, ids_in(*ids));
  if (name) {
    const int kind = row_of(valley->world.parameters().kinds, *name);
    std::erase_if(places, [&](int place) { return observation.kind(place) != kind; });
  }
  const Schema& schema = valley->world.state().schema;
  Observed arrays = {
      new_array<std::int64_t>({places.size()}),
      new_array<std::int16_t>(
          {places.size(), static_cast<std::size_t>(kSenseColumns + schema.sense_columns)}),
      new_array<std::int16_t>({places.size(), kActionColumns + schema.actions.size()})};
  auto& [found, senses, actions] = arrays;
  copy_observed(valley->world, places, found.data(), senses.data(), actions.data());
  return arrays;
}

/// The numbers are in the units of Action or, if a kind is named, a learner's controls for it.
Returns act(SharedValley& self, const Given<std::int64_t>& ids, const Given<double>& numbers,
            const std::optional<std::string>& name) {
  const auto valley = self.use();
  const bool usual = name || (numbers.ndim() == 2 && numbers.shape(1) == kActionColumns);
  const std::size_t columns =
      kActionColumns + (usual ? 0 : valley->world.state().schema.actions.size());
  check_shape(numbers, ids_in(ids).size(), columns);
  const std::vector<Kind>& kinds = valley->world.parameters().kinds;
  const Kind* const kind = name ? &kinds[row_of(kinds, *name)] : nullptr;
  Returns arrays = {new_array<double>({ids.size()}), new_array<bool>({ids.size()})};
  unlocked([&] {
    auto [actions, declared] = kind != nullptr ? Orders{std::vector<Action>(ids.size()), {}}
                                               : orders_of(values_of(numbers), columns);
    for (std::size_t row = 0; kind != nullptr && row < actions.size(); ++row)
      actions[row] = action_of_controls(
          values_of(numbers).subspan(row * kActionColumns, kActionColumns), *kind);
    const std::vector<Return> returns = steer(
        valley->world, values_of(ids), actions,
        [&](const Census& census) { valley->count(census); }, declared);
    std::ranges::transform(returns, arrays.first.data(), &Return::reward);
    std::ranges::transform(returns, arrays.second.data(), &Return::alive);
  });
  return arrays;
}

std::pair<Array<std::int64_t>, Array<float>> features_of(SharedValley& self,
                                                         const std::string& name) {
  const auto valley = self.use();
  const Observation& observation = valley->world.observe();
  const int kind = row_of(valley->world.parameters().kinds, name);
  std::size_t rows = 0;
  for (int place = 0; place < observation.size(); ++place)
    rows += static_cast<std::size_t>(observation.kind(place) == kind);
  std::pair arrays(new_array<std::int64_t>({rows}), new_array<float>({rows, kFeatures}));
  for (int place = 0, row = 0; place < observation.size(); ++place) {
    if (observation.kind(place) != kind) continue;
    write_features(observation.senses(place),
                   values_of(arrays.second).subspan(row * kFeatures).first<kFeatures>());
    arrays.first.data()[row++] = observation.id(place);
  }
  return arrays;
}

}  // namespace

void check_shape(const Given<double>& actions, std::size_t rows, std::size_t columns) {
  if (actions.ndim() == 2 && actions.shape(0) == rows && actions.shape(1) == columns) return;
  throw InputError(std::format("the actions have the shape ({}), but must have ({}, {})",
                               joined(std::span(actions.shape_ptr(), actions.ndim())), rows,
                               columns));
}

void bind_steering(nb::class_<SharedValley>& world) {
  world.def("observe", observe, nb::arg("kind").none(), nb::arg("ids").none())
      .def("act", act, nb::arg("ids"), nb::arg("actions"), nb::arg("learner").none())
      .def("features", features_of)
      .def("kind_with", [](SharedValley& self, bool hunts) {
        const auto valley = self.use();
        const Parameters& parameters = valley->world.parameters();
        return parameters.kinds[kind_with(parameters, hunts ? Diet::creatures : Diet::plants)].name;
      });
}

}  // namespace hollow::python
