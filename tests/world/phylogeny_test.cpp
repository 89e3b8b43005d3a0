#include "hollow/world/measure/phylogeny.hpp"

#include <cmath>
#include <map>
#include <set>

#include "support/valleys.hpp"

namespace hollow::test {
namespace {

/// The latest ancestor that two creatures share, or 0.
template <class ParentOf>
std::int64_t common_ancestor(std::int64_t a, std::int64_t b, const ParentOf& parent_of) {
  while (a != b) (a > b ? a : b) = parent_of(std::max(a, b));
  return a;
}

TEST(Phylogeny, PrunedKeepsEveryCommonAncestorInBoundedRoom) {
  World world(small_valley("run.log = 'lives'"));
  world.step(8 * kPruningPeriod);
  std::map<std::int64_t, std::int64_t> parents;
  for (const LifeEvent& life_event : world.journal())
    parents.try_emplace(life_event.id, life_event.other);
  const Phylogeny& tree = world.state().phylogeny;
  const Herd herd = gathered(world.state().herds);
  ASSERT_GT(herd.size(), 30);
  EXPECT_LT(tree.size(), 3 * herd.size());
  EXPECT_GT(parents.size(), 5 * tree.size());
  for (const std::int64_t a : herd.id) {
    for (const std::int64_t b : herd.id) {
      ASSERT_EQ(
          common_ancestor(a, b, [&](std::int64_t id) { return tree.ancestor.at(tree.find(id)); }),
          common_ancestor(a, b, [&](std::int64_t id) { return parents.at(id); }));
    }
  }
}

TEST(Lineage, SplitsWhereALineHasDriftedFarAndHasDescendants) {
  // 1 bears 2 and 3, which are both far from it, but only 2 has a family.
  std::vector<LifeEvent> births = {
      {.id = 1}, {.id = 2, .other = 1, .distance = 9000}, {.id = 3, .other = 1, .distance = 9000}};
  for (int id = 4; id < 9; ++id) births.push_back({.id = id, .other = 2, .distance = 100});
  Phylogeny tree;
  tree.record(births);
  tree.split_lineages(std::array{Anatomy(Kind{})}, 0.5);
  EXPECT_THAT(tree.lineage, testing::Each(1));
  tree.split_lineages(std::array{Anatomy(Kind{})}, 0.25);
  tree.record(std::array{LifeEvent{.id = 9, .other = 8, .distance = 5}});
  EXPECT_THAT(tree.lineage, testing::ElementsAre(1, 2, 1, 2, 2, 2, 2, 2, 2));
  EXPECT_EQ(tree.drift.back(), 105);
  const Population kind{.living = 9, .lineages = lineages_of(tree, 1)[0]};
  EXPECT_EQ(kind.lineages.front().living, 7);
  EXPECT_DOUBLE_EQ(kind.diversity(), 81.0 / 53);
}

TEST(Lineage, EachIdHasItsOwnName) {
  std::set<std::string> names;
  for (int id = 1; id <= 20'000; ++id) names.insert(lineage_name(id));
  EXPECT_EQ(names.size(), 20'000);
}

TEST(Moments, GiveTheMeanAndSpread) {
  Moments moments;
  EXPECT_TRUE(std::isnan(moments.mean()));
  for (const double value : {2, 4, 4, 4, 5, 5, 7, 9}) moments.add(1e5 + value);
  EXPECT_DOUBLE_EQ(moments.mean(), 1e5 + 5);
  EXPECT_DOUBLE_EQ(moments.deviation(), 2);
}

}  // namespace
}  // namespace hollow::test
