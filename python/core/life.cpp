// Founding, stepping, changing, copying and saving a world.

#include <cstring>

#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/io/snapshot.hpp"
#include "hollow/lab/audited.hpp"
#include "hollow/lab/run.hpp"
#include "hollow/lab/runs/opening.hpp"
#include "valley.hpp"

namespace hollow::python {
namespace {

SharedValley* shared(Valley valley) { return new SharedValley(std::move(valley)); }

/// Opens a world without the GIL, and then gives what `open` had to tell as warnings.
SharedValley* opened(const std::function<World(const Notify&)>& open) {
  std::vector<std::string> notices;
  std::unique_ptr<SharedValley> valley(unlocked([&] {
    return shared(Valley(open([&](const std::string& notice) { notices.push_back(notice); })));
  }));
  for (const std::string& notice : notices) {
    if (PyErr_WarnEx(PyExc_UserWarning, notice.c_str(), 2) != 0) throw nb::python_error();
  }
  return valley.release();
}

SharedValley* found_world(const std::string& name, const Changes& changes, int threads,
                          const std::string& simd) {
  return opened([&](const Notify& notify) {
    Scenario scenario = load_scenario(name, overrides_of(changes, "overrides"));
    std::ranges::for_each(scenario.notices, notify);
    return World(std::move(scenario), {threads, Simd::named(simd)});
  });
}

SharedValley* load_world(const Path& path, int threads, const std::string& simd) {
  return opened(
      [&](const Notify& notify) { return open_world(path, {threads, Simd::named(simd)}, notify); });
}

SharedValley* unpickle_world(const nb::bytes& snapshot, const nb::bytes& census) {
  Valley valley(world_from(view_of(snapshot)));
  // The columns of another release may differ.
  const std::size_t row = valley.census.size() * sizeof(double);
  if (census.size() > 0 && census.size() % row == 0) {
    valley.census.resize(census.size() / sizeof(double));
    std::memcpy(valley.census.data(), census.c_str(), census.size());
  }
  return shared(std::move(valley));
}

std::pair<nb::bytes, nb::bytes> pickle_world(SharedValley& self) {
  const auto valley = self.use();
  return {bytes_of(unlocked([&] { return snapshot_of(valley->world); })),
          nb::bytes(valley->census.data(), valley->census.size() * sizeof(double))};
}

SharedValley* copy_world(SharedValley& self) {
  const auto valley = self.use();
  const World& world = valley->world;
  return unlocked([&] {
    return shared({World(world.scenario(), world.state(), world.compute()), valley->census});
  });
}

void step_world(SharedValley& self, std::int64_t ticks) {
  const auto valley = self.use();
  assign({"ticks", &ticks, between(0, kLongestRun - static_cast<double>(valley->world.tick()))},
         "ticks", ticks);
  // Taking the GIL back can mean a wait, so signals are looked at only now and then.
  Stopwatch quiet;
  const auto go_on = [&] { return quiet.seconds() < 0.1 || (quiet = {}, answer_signals()); };
  unlocked([&] {
    step_audited(valley->world, ticks, [&](const Census& census) { valley->count(census); }, go_on);
  });
}

std::string scenario_so_far(SharedValley& self) {
  const auto valley = self.use();
  Scenario scenario = valley->world.scenario();
  scenario.parameters.run.ticks = valley->world.tick();
  return scenario_text(self_contained(std::move(scenario)));
}

}  // namespace

void bind_life(nb::class_<SharedValley>& world) {
  world.def_static("found", found_world)
      .def_static("load", load_world)
      .def_static("unpickle", unpickle_world)
      .def("pickle", pickle_world)
      .def("copy", copy_world)
      .def("step", step_world)
      .def("scenario", scenario_so_far)
      .def("tick", [](SharedValley& self) { return self.use()->world.tick(); })
      .def("digest",
           [](SharedValley& self) {
             const auto valley = self.use();
             return unlocked([&] { return valley->world.digest(); });
           })
      .def("save",
           [](SharedValley& self, const Path& path) {
             const auto valley = self.use();
             unlocked([&] { save_snapshot(path, valley->world); });
           })
      .def("event",
           [](SharedValley& self, const std::vector<std::pair<std::string, Value>>& keys) {
             const auto valley = self.use();
             unlocked(
                 [&] { valley->intervene(std::array{event_from(keys, valley->world.tick())}); });
           })
      .def("set",
           [](SharedValley& self, const Changes& changes) {
             const auto valley = self.use();
             valley->intervene(events_for(valley->world, overrides_of(changes, "set")));
           })
      .def("parameter", [](SharedValley& self, const std::string& key) {
        Parameters parameters = self.use()->world.parameters();
        return value_of(setting_of(parameters, key));
      });
}

}  // namespace hollow::python
