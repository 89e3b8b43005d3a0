#pragma once

#include <string>

#include "hollow/io/packing.hpp"

namespace hollow::test {

/// A snapshot with a valid label and checksum around any content.
inline std::string packed(std::string_view content) {
  std::string file;
  pack(std::array{std::as_bytes(std::span(content))}, Workers(),
       [&](std::string_view bytes) { file += bytes; });
  return file;
}

}  // namespace hollow::test
