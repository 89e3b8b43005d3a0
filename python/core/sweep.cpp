#include "binding.hpp"
#include "hollow/lab/sweep_folder.hpp"

namespace hollow::python {
namespace {

/// A sweep in its folder, which stays locked until `close`.
struct OpenSweep {
  OpenSweep(const Path& file, const Path& out)
      : sweep(Sweep::load(file)), folder(std::make_unique<SweepFolder>(sweep, out)) {}

  [[nodiscard]] SweepFolder& open() const {
    if (!folder) throw std::logic_error("the sweep's folder is closed");
    return *folder;
  }

  Sweep sweep;
  std::unique_ptr<SweepFolder> folder;
};

nb::bytes run_for_record(const Sweep& sweep, std::int64_t run) {
  return bytes_of(unlocked(
      [&] { return run_one(sweep, run, 1).value_or(RunRecord{run, "it was stopped"}).packed(); }));
}

}  // namespace

void bind_sweep(nb::module_& module) {
  const nb::call_guard<nb::gil_scoped_release> without_gil;
  nb::class_<Sweep>(module, "Sweep")
      .def_static(
          "unbundle",
          [](const nb::bytes& bundle) {
            return unlocked([&, bytes = view_of(bundle)] { return Sweep::unbundle(bytes); });
          })
      .def("run", run_for_record);
  nb::class_<OpenSweep>(module, "SweepFolder")
      .def(nb::init<const Path&, const Path&>())
      .def("bundle", [](const OpenSweep& self) { return bytes_of(self.sweep.bundle()); })
      .def("missing", [](const OpenSweep& self) { return self.open().missing(); })
      .def("add",
           [](const OpenSweep& self, const nb::bytes& record) { self.open().add(view_of(record)); })
      .def("fail",
           [](const OpenSweep& self, std::int64_t run, const std::string& error) {
             self.open().add(RunRecord{run, error}.packed());
           })
      .def(
          "run_missing",
          [](const OpenSweep& self, int jobs) {
            self.open().run_missing(jobs, [](std::int64_t /*done*/) { return answer_signals(); });
          },
          without_gil)
      .def(
          "collect", [](const OpenSweep& self) { return json_text(self.open().collect()); },
          without_gil)
      .def("close", [](OpenSweep& self) { self.folder.reset(); });
}

}  // namespace hollow::python
