#include "hollow/platform/simd.hpp"

#include <hwy/targets.h>

#include <array>
#include <cstdint>
#include <format>
#include <utility>

#include "hollow/core/error.hpp"
#include "hollow/core/text.hpp"

namespace hollow {

Simd::Simd() : Simd(available().front()) {}

std::vector<Simd> Simd::available() {
  constexpr std::array<std::pair<std::string_view, std::int64_t>, 5> kTargets = {{
      {"avx512", HWY_AVX3},
      {"avx2", HWY_AVX2},
      {"sse4", HWY_SSE4},
      {"neon", HWY_NEON},
      {"scalar", HWY_BASELINE_SCALAR},
  }};
  // Asking the processor is slow in a virtual machine, so it is asked once.
  static const std::int64_t kUsable = (hwy::SupportedTargets() | HWY_BASELINE_SCALAR) & HWY_TARGETS;
  std::vector<Simd> sets;
  for (const auto& [name, target] : kTargets) {
    if ((kUsable & target) == 0) continue;
    hwy::ChosenTarget chosen;
    chosen.Update(target);
    sets.push_back({name, chosen.GetIndex()});
  }
  return sets;
}

Simd Simd::named(std::string_view name) {
  if (name == "auto") return {};
  std::vector<std::string_view> names;
  for (const Simd& set : available()) {
    if (set.name() == name) return set;
    names.push_back(set.name());
  }
  throw InputError(
      std::format("this processor has no instruction set '{}'; use auto, {}", name, joined(names)));
}

}  // namespace hollow
