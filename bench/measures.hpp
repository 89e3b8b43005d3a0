#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>

namespace hollow::bench {

/// Registers a benchmark whose result is the wall time for each item that `work` says it has done.
void measure(const std::string& name, const std::function<void(benchmark::State&)>& work);

/// Stops the program if a tuned path and its yardstick have not done the same thing.
void require_same(bool same, const std::string& what);

void add_kernels();
void add_valleys();

}  // namespace hollow::bench
