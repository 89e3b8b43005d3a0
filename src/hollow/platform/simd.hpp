#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace hollow {

/// An instruction set that this processor has. Kernels are built for each and take one of these.
class Simd {
 public:
  /// The widest that the processor has.
  Simd();
  /// "auto" or the name of a set. Throws InputError if it is unknown or the processor lacks it.
  static Simd named(std::string_view name);
  /// Widest first.
  static std::vector<Simd> available();

  [[nodiscard]] std::string_view name() const { return name_; }
  /// The place of this set in a table made by HWY_EXPORT.
  [[nodiscard]] std::size_t slot() const { return slot_; }

 private:
  Simd(std::string_view name, std::size_t slot) : name_(name), slot_(slot) {}

  std::string_view name_;
  std::size_t slot_;
};

#define HOLLOW_KERNEL(simd, kernel) HWY_DISPATCH_TABLE(kernel)[(simd).slot()]

}  // namespace hollow
