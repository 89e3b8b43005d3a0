#include "support/vigil.hpp"

namespace hollow::test {
namespace {

TEST(Long, ValleyLivesAndClosesItsBooksForTwentyYears) { expect_a_living_valley(1, 20); }

}  // namespace
}  // namespace hollow::test
