#include <gmock/gmock.h>

#include <atomic>
#include <cmath>
#include <set>

#include "hollow/core/books.hpp"
#include "hollow/core/numbers/angle.hpp"
#include "hollow/core/numbers/radix_sort.hpp"
#include "hollow/core/numbers/random.hpp"
#include "hollow/core/text.hpp"
#include "hollow/platform/simd.hpp"
#include "hollow/platform/workers.hpp"
#include "support/property.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

TEST(RadixSort, AgreesWithComparing) {
  for_all(50, [](Draw& draw) {
    const std::int64_t least = std::int64_t{Draw::pick(0, 1)} << 50;
    const int spread = 1 << Draw::pick(0, 30);
    std::vector<std::int64_t> ids(Draw::pick(0, 300));
    for (std::int64_t& id : ids) id = least + draw.bulk_below(spread);
    std::vector<std::int64_t> sorted = ids;
    std::vector<std::int64_t> spare;
    radix_sort(sorted, spare, std::identity{});
    std::ranges::sort(ids);
    return sorted == ids;
  });
}

TEST(Amount, TakesNoMoreThanIsThere) {
  Energy store = Energy::of(1.5);
  EXPECT_EQ(store.take(Energy::of(1)), Energy::of(1));
  EXPECT_EQ(store.take(Energy::of(1)), Energy::of(0.5));
  EXPECT_EQ(store, Energy{});
}

TEST(Amount, FillsToItsLimitAndReturnsTheRest) {
  Energy store = Energy::of(3);
  EXPECT_EQ(store.fill(Energy::of(5), Energy::of(4)), Energy::of(4));
  EXPECT_EQ(store.fill(Energy::of(5), Energy::of(2)), Energy::of(5));
  EXPECT_EQ(store, Energy::of(4));
}

TEST(Amount, RoundsProductsToWholeQuanta) {
  EXPECT_EQ(Water{7}.times_down(0.5), Water{3});
  EXPECT_EQ(Water{7}.times_up(0.5), Water{4});
  EXPECT_EQ(Water{8}.times_up(0.5), Water{4});
}

TEST(Maths, AgreesWithLibm) {
  for (int part = -4000; part <= 4000; part += 7) {
    EXPECT_NEAR(sine_of_turn(part, 3600), std::sin(2 * std::numbers::pi * part / 3600), 1e-14);
    EXPECT_NEAR(natural_log(std::exp(part / 100.0)), part / 100.0, 1e-9);
  }
}

TEST(Direction, IsRoundedToNearest) {
  EXPECT_EQ(direction_of(60).east, kDirectionUnit / 2);
  for (Heading heading = 0; heading < kHeadings; ++heading) {
    const double radians = heading * std::numbers::pi / 180;
    EXPECT_EQ(direction_of(heading).east, std::llround(std::cos(radians) * kDirectionUnit));
    EXPECT_EQ(direction_of(heading).south, std::llround(std::sin(radians) * kDirectionUnit));
  }
}

TEST(Dice, ArePhilox) {
  // Random123's known answer for a zero counter and key.
  EXPECT_THAT(Dice(0, 0).roll(Stream::relief, 0).words,
              testing::ElementsAre(0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8));
}

TEST(Dice, DependOnEveryPartOfTheKey) {
  constexpr std::int64_t kHigh = std::int64_t{1} << 32;
  std::set<std::array<std::uint32_t, 4>> rolls;
  for (const std::int64_t seed : {std::int64_t{0}, std::int64_t{1}, kHigh}) {
    for (const std::int64_t tick : {std::int64_t{0}, std::int64_t{1}, kHigh}) {
      for (const std::int64_t subject : {std::int64_t{0}, std::int64_t{1}, kHigh}) {
        rolls.insert(Dice(seed, tick).roll(Stream::relief, subject).words);
        rolls.insert(Dice(seed, tick).roll(Stream::year, subject).words);
      }
    }
  }
  EXPECT_EQ(rolls.size(), 54);
}

TEST(Ledger, NetsEachBookApart) {
  Ledger ledger;
  ledger.enter(flow::kRain, Water{10});
  ledger.enter(flow::kRunoff, Water{3});
  ledger.enter(flow::kFire, Energy{5});
  EXPECT_TRUE(ledger.net(Book::water) == 7 && ledger.net(Book::energy) == -5 &&
              ledger.net(Book::minerals) == 0);
}

TEST(Workers, DoEachPieceOnce) {
  for (const int threads : {1, 2, 8}) {
    const Workers workers(threads);
    std::vector<std::atomic<int>> done(1000);
    workers.each(1000, [&](int piece) { done[piece] += workers.thread() < threads ? 1 : 2; });
    EXPECT_EQ(std::ranges::count_if(done, [](int times) { return times == 1; }), 1000);
  }
}

TEST(Simd, GivesEachSetItsOwnKernels) {
  std::set<std::size_t> slots;
  for (const Simd& simd : Simd::available()) slots.insert(Simd::named(simd.name()).slot());
  EXPECT_EQ(slots.size(), Simd::available().size());
  EXPECT_EQ(Simd::available().back().name(), "scalar");
  EXPECT_THAT(refusal_of([] { Simd::named("mmx"); }), testing::HasSubstr("scalar"));
}

TEST(Text, LowerCasingChangesOnlyTheLatinCapitals) {
  EXPECT_EQ(lower_cased("@AZ[az.PNG É"), "@az[az.png É");
}

TEST(Text, NumbersTakeAnExponentOnlyWhenTinyOrHuge) {
  for (const std::string text :
       {"0", "-0", "0.1", "100000", "-1000000", "0.0001", "9.9e-05", "1e-07", "0.015625",
        "1000000000000000", "1e+16", "1.5e+300", "inf", "nan"})
    EXPECT_EQ(number_text(std::stod(text)), text);
}

}  // namespace
}  // namespace hollow::test
