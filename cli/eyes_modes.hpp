#pragma once

// What each mode of `hollow eyes` finds. Each returns it as JSON, and prints it too if asked to.

#include "hollow/lab/benches/eye_bench.hpp"
#include "hollow/lab/runs/summary.hpp"

namespace hollow::cli {

Json step_mode(const EyeBench& bench, int ray, bool print);
Json codes_mode(const EyeBench& bench, bool print);
Json fan_mode(const EyeBench& bench, bool print);
Json map_mode(const EyeBench& bench, bool print);
Json blind_mode(const EyeBench& bench, bool print);

/// The cells that a map or a picture shows: the grid, or in a large one those around the looker.
Region cells_shown(const EyeBench& bench);

}  // namespace hollow::cli
