#pragma once

// What the parts of hollow._core share. The package in ../hollow is its public face.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <atomic>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "hollow/io/scenario_file.hpp"

namespace hollow::python {

namespace nb = nanobind;

template <class T>
using Array = nb::ndarray<nb::numpy, T>;
template <class T>
using Given = nb::ndarray<const T, nb::c_contig, nb::device::cpu>;

/// An array with memory of its own, which nothing else will touch.
template <class T>
Array<T> new_array(std::initializer_list<std::size_t> shape) {
  std::size_t size = 1;
  for (const std::size_t side : shape) size *= side;
  T* const values = std::allocator<T>().allocate(std::max<std::size_t>(size, 1));
  return {values, shape,
          nb::capsule(values, [](void* owned) noexcept { ::operator delete(owned); })};
}

template <class Values>
auto values_of(const Values& array) {
  return std::span(array.data(), array.size());
}

inline nb::bytes bytes_of(std::string_view bytes) { return nb::bytes(bytes.data(), bytes.size()); }
inline std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

/// Keys with their values as they would be typed.
using Changes = std::vector<std::pair<std::string, std::string>>;

inline std::vector<Override> overrides_of(const Changes& changes, const char* origin) {
  std::vector<Override> overrides;
  for (const auto& [key, value] : changes) overrides.push_back({key, value, origin});
  return overrides;
}

/// Runs `work` without the GIL.
template <class Work>
auto unlocked(const Work& work) {
  const nb::gil_scoped_release release;
  return work();
}

/// For code that runs without the GIL: throws what a signal's handler has raised, as on Ctrl-C.
inline bool answer_signals() {
  const nb::gil_scoped_acquire acquire;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  return true;
}

/// An object that one thread at a time may use. A second is refused, and not made to wait.
template <class T>
class Exclusive {
 public:
  explicit Exclusive(T held) : held_(std::move(held)) {}

  class Use {
   public:
    explicit Use(Exclusive& owner) : owner_(owner) {
      if (owner.busy_.exchange(true))
        throw std::runtime_error(
            "it is in use by another thread; give each thread a copy of its own");
    }
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;
    ~Use() { owner_.busy_ = false; }

    T& operator*() const { return owner_.held_; }
    T* operator->() const { return &owner_.held_; }

   private:
    Exclusive& owner_;
  };

  Use use() { return Use(*this); }

 private:
  T held_;
  std::atomic<bool> busy_ = false;
};

/// Throws InputError unless the actions are a table of this size.
void check_shape(const Given<double>& actions, std::size_t rows, std::size_t columns);

void bind_arena(nb::module_& module);
void bind_benches(nb::module_& module);
void bind_sweep(nb::module_& module);

}  // namespace hollow::python
