#include "hollow/creatures/herd.hpp"

#include <gtest/gtest.h>

#include "support/property.hpp"

namespace hollow::test {
namespace {

Herd mixed_herd(Draw& draw) {
  const int kinds = Draw::pick(1, 5);
  const int run = Draw::pick(1, 30);
  Herd herd;
  int kind = 0;
  for (int id = Draw::pick(0, 200); id > 0; --id) {
    if (draw.bulk_below(run) == 0) kind = draw.bulk_below(kinds);
    herd.add({.id = id, .kind = static_cast<std::uint8_t>(kind), .age = 7 * id + kind});
  }
  return herd;
}

TEST(Herd, StretchesCoverItAndEndOnlyWhereTheKindChanges) {
  for_all(200, [](Draw& draw) {
    const Herd herd = mixed_herd(draw);
    std::vector<std::uint8_t> kinds;
    bool longest = true;
    herd.each_stretch([&](const Stretch& stretch) {
      longest = longest && (kinds.empty() || kinds.back() != stretch.kind);
      kinds.insert(kinds.end(), stretch.size(), stretch.kind);
    });
    return longest && kinds == herd.kind;
  });
}

TEST(Herd, TidyingGroupsTheKindsAndKeepsEachCreatureWhole) {
  for_all(200, [](Draw& draw) {
    const Herd before = mixed_herd(draw);
    Herd herd = before;
    herd.tidy();
    const Herd expected = gathered({&before, 1});
    const Herd kept = gathered({&herd, 1});
    return std::ranges::is_sorted(herd.kind, std::greater{}) && kept.id == expected.id &&
           kept.kind == expected.kind && kept.age == expected.age;
  });
}

}  // namespace
}  // namespace hollow::test
