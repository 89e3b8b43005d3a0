// Snapshots. A fuzzer would never guess a checksum, so it is given one around whatever it makes.

#include "hollow/io/snapshot.hpp"

#include "../support/forgery.hpp"
#include "fuzz.hpp"

void hollow::fuzz::try_input(std::string_view bytes) {
  const std::string file = bytes.starts_with("P*M") ? std::string(bytes) : test::packed(bytes);
  try_running(world_from(file));
}
