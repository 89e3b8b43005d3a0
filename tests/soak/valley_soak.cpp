#include <sys/resource.h>

#include "support/program.hpp"
#include "support/vigil.hpp"

namespace hollow::test {
namespace {

class Seeds : public testing::TestWithParam<int> {};

TEST_P(Seeds, ValleyLivesForTwentyYears) { expect_a_living_valley(GetParam(), 20); }

INSTANTIATE_TEST_SUITE_P(Five, Seeds, testing::Range(11, 16));

using Memory = InFolder;

TEST_F(Memory, IsFlatOverTwoCenturies) {
  // The largest that any child has been, in kilobytes.
  const auto peak_after = [&](const std::string& years) {
    const Json summary = hollow(
        "run showcase --threads 1 --set world.width=64 --set world.height=64 --years " + years);
    EXPECT_GT(summary["creatures"]["browser"], 0);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_maxrss);
  };
  const double early = peak_after("10");
  const double late = peak_after("200");
  std::cout << "peak memory: " << early / 1024 << " MB over 10 years, " << late / 1024
            << " MB over 200\n";
  EXPECT_LT(late, 1.1 * early);
}

}  // namespace
}  // namespace hollow::test
