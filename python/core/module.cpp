#include <system_error>

#include "hollow/core/error.hpp"
#include "hollow/core/version.hpp"
#include "valley.hpp"

NB_MODULE(_core, module) {
  using namespace hollow;
  using namespace hollow::python;
  module.attr("RELEASE") = release_name();
  module.attr("MODEL") = kModelVersion;

  nb::exception<InputError>(module, "InputError", PyExc_ValueError).attr("__doc__") =
      "Something given cannot be used. The message says what, and what would do.";
  nb::exception<AuditError>(module, "AuditError", PyExc_RuntimeError).attr("__doc__") =
      "A book did not close.";
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const std::system_error& error) {
      PyErr_SetObject(PyExc_OSError, nb::make_tuple(error.code().value(), error.what()).ptr());
    }
  });

  nb::class_<SharedValley> world(module, "World");
  bind_life(world);
  bind_fields(world);
  bind_steering(world);
  bind_arena(module);
  bind_benches(module);
  bind_sweep(module);
}
