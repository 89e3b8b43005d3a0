#include "hollow/lab/learning/arena.hpp"

#include "hollow/render/scene.hpp"
#include "valley.hpp"

namespace hollow::python {
namespace {

using SharedArena = Exclusive<Arena>;

void open_arena(SharedArena* self, const std::string& scenario, const Changes& changes, bool hunts,
                int valleys, std::int64_t most_ticks, int threads) {
  new (self)
      SharedArena(Arena(load_scenario(scenario, overrides_of(changes, "overrides")),
                        hunts ? Diet::creatures : Diet::plants, valleys, most_ticks, threads));
}

Array<float> reset_arena(SharedArena& self, const std::vector<std::optional<std::int64_t>>& seeds) {
  const auto arena = self.use();
  auto features = new_array<float>({static_cast<std::size_t>(arena->size()), kFeatures});
  unlocked([&] { arena->reset(seeds, values_of(features)); });
  return features;
}

std::tuple<Array<float>, Array<double>, Array<bool>, Array<bool>> step_arena(
    SharedArena& self, const Given<double>& controls) {
  const auto arena = self.use();
  const std::size_t size = arena->size();
  check_shape(controls, size, Arena::kControls);
  std::tuple arrays(new_array<float>({size, kFeatures}), new_array<double>({size}),
                    new_array<bool>({size}), new_array<bool>({size}));
  const Arena::Step step =
      std::apply([](const auto&... array) { return Arena::Step{values_of(array)...}; }, arrays);
  unlocked([&] { arena->step(values_of(controls), step); });
  return arrays;
}

Array<std::uint8_t> draw_valley(SharedArena& self, int valley) {
  const auto arena = self.use();
  const World& world = arena->world(valley);
  return pixels_of(render({world.state(), world.parameters()},
                          Camera::fitting(world.state().extent().region(), 512), Workers()));
}

}  // namespace

void bind_arena(nb::module_& module) {
  module.attr("FEATURES") = kFeatures;
  nb::class_<SharedArena>(module, "Arena")
      .def("__init__", open_arena)
      .def("reset", reset_arena)
      .def("step", step_arena)
      .def("pixels", draw_valley);
}

}  // namespace hollow::python
