// Runs every benchmark five times, interleaved, and prints the medians for bench/product, a group
// to a line. The first of each group is the yardstick for the others.

#include <algorithm>
#include <format>
#include <map>
#include <print>
#include <stdexcept>
#include <vector>

#include "measures.hpp"

namespace hollow::bench {
namespace {

class Table : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const auto items = run.counters.find("items");
      const double count =
          items != run.counters.end() ? items->second.value : static_cast<double>(run.iterations);
      times_[{run.family_index, run.run_name.function_name}].push_back(
          1e9 * run.real_accumulated_time / count);
    }
  }

  void Finalize() override {
    std::string group;
    double yardstick = 0;
    for (auto& [key, times] : times_) {
      std::ranges::sort(times);
      const double median = times[times.size() / 2];
      const std::size_t slash = key.second.find('/');
      const bool first =
          std::exchange(group, key.second.substr(0, slash)) != key.second.substr(0, slash);
      if (first) yardstick = median;
      const std::string how = key.second.substr(slash + 1);
      const std::string cost = std::format("{} {:.{}f} ns", how, median, median < 20 ? 2 : 0);
      if (first) {
        std::print("{}{}\t{}", &times == &times_.begin()->second ? "" : "\n", group, cost);
      } else {
        std::print("; {} ({:.1f}x)", cost, yardstick / median);
      }
    }
    std::println("");
  }

 private:
  std::map<std::pair<std::int64_t, std::string>, std::vector<double>> times_;
};

}  // namespace

void measure(const std::string& name, const std::function<void(benchmark::State&)>& work) {
  benchmark::RegisterBenchmark(name.c_str(), work)->MinTime(0.2)->UseRealTime();
}

void require_same(bool same, const std::string& what) {
  if (!same) throw std::logic_error(what + ": the results differ");
}

}  // namespace hollow::bench

// NOLINTNEXTLINE(bugprone-exception-escape): results that differ must stop the program
int main(int count, char** values) {
  std::string repeat = "--benchmark_repetitions=5";
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  std::vector<char*> arguments(values, values + count);
  arguments.insert(arguments.begin() + 1, {repeat.data(), interleave.data()});
  count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  hollow::bench::add_kernels();
  hollow::bench::add_valleys();
  hollow::bench::Table table;
  benchmark::RunSpecifiedBenchmarks(&table);
}
