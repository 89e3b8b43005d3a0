#pragma once

// The measurements behind docs/evolution.md and docs/food-web.md. Each prints Markdown, and returns
// whether its targets were met.

#include <atomic>
#include <string>
#include <vector>

#include "hollow/platform/workers.hpp"
#include "hollow/world/world.hpp"

namespace hollow::evidence {

bool measure_evolution();
bool measure_intervals();
bool measure_origins();
bool measure_theory();

/// A scenario with KEY=VALUE changes, founded on one thread.
World founded(const std::string& scenario, const std::vector<std::string>& changes);

/// Prints a row of a table of targets, and returns `met`.
bool report(const std::string& what, const std::string& target, const std::string& measured,
            bool met);

/// Runs jobs on all the cores, starting them in order.
template <class Job>
void each_job(int count, const Job& job) {
  const Workers workers(Workers::cores());
  std::atomic<int> next = 0;
  workers.each(workers.threads(), [&](int /*thread*/) {
    for (int index = next++; index < count; index = next++) job(index);
  });
}

}  // namespace hollow::evidence
