#include "fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    hollow::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  } catch (const hollow::InputError&) {
    return 0;
  }
  return 0;
}
