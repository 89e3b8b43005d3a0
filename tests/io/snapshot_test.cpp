#include "hollow/io/snapshot.hpp"

#include <cstring>
#include <format>

#include "hollow/core/numbers/digest.hpp"
#include "support/forgery.hpp"
#include "support/program.hpp"
#include "support/valleys.hpp"

namespace hollow::test {
namespace {

/// A snapshot taken apart, to be altered and given a valid checksum again.
class Forgery {
 public:
  explicit Forgery(const std::string& file) {
    Unpacker content(file);
    const auto take = [&](std::size_t size) {
      std::string bytes(size, '\0');
      content.read(std::as_writable_bytes(std::span(bytes)));
      return bytes;
    };
    std::uint64_t size = 0;
    content.read(std::as_writable_bytes(std::span(&size, 1)));
    header_ = Json::parse(take(size));
    for (const Json& field : header_["fields"]) fields_[field["name"]] = take(field["bytes"]);
  }

  Json& header() { return header_; }
  [[nodiscard]] const std::string& field(const std::string& name) const { return fields_.at(name); }
  template <class T>
  void set(const std::string& field, std::size_t index, T value) {
    std::memcpy(&fields_.at(field).at(index * sizeof value), &value, sizeof value);
  }

  std::string file() {
    const std::string text = header_.dump();
    const std::uint64_t size = text.size();
    std::string content = std::string(reinterpret_cast<const char*>(&size), sizeof size) + text;
    for (const Json& field : header_["fields"]) content += fields_[field["name"]];
    return packed(content);
  }

 private:
  Json header_;
  std::map<std::string, std::string> fields_;
};

class Snapshot : public InFolder {
 protected:
  Snapshot() {
    world_.step(150);
    save_snapshot(path("saved.hollow"), world_);
  }

  World& world() { return world_; }
  std::string refusal_for(const std::string& bytes) {
    write("bad.hollow", bytes);
    return refusal_of([&] { load_snapshot(path("bad.hollow")); });
  }

 private:
  World world_{busy_valley(R"(events = [{ type = "set", tick = 9, key = "soil.rot", value = 0.01 },
      { type = "drought", tick = 100, lasts = 200 }, { type = "add", tick = 150, kind = "hunter" },
      { type = "add", tick = 160, kind = "hunter" }])")};
};

TEST_F(Snapshot, CarriesOnInLockstepWithTheOriginal) {
  World restored = load_snapshot(path("saved.hollow"), {.threads = 3});
  EXPECT_EQ(restored.parameters().soil.rot, 0.01);
  for (int round = 0; round < 5; ++round) {
    ASSERT_EQ(restored.digest(), world().digest());
    restored.step(53);
    world().step(53);
  }
}

TEST_F(Snapshot, FindsItsFieldsByName) {
  Forgery forgery(read("saved.hollow"));
  std::reverse(forgery.header()["fields"].begin(), forgery.header()["fields"].end());
  write("reversed.hollow", forgery.file());
  EXPECT_EQ(load_snapshot(path("reversed.hollow")).digest(), world().digest());
}

TEST_F(Snapshot, HoldsEachBrainAsTheGenomesTextSpellsIt) {
  const Creature first = gathered(world().state().herds).at(0);
  std::string word = "40000,250,100000,30000,12,0,";
  for (const unsigned char byte :
       Forgery(read("saved.hollow")).field("creatures.genome").substr(0, 448))
    word += std::format("{:02x}", byte);
  const World copy(scenario_of(
      std::format("world = {{ width = 9, height = 9 }}\nkinds.browser.genomes = '{}'", word)));
  EXPECT_TRUE(std::ranges::equal(std::span(gathered(copy.state().herds).genome.at(0).get(), 448),
                                 std::span(first.genome.get(), 448)));
}

TEST_F(Snapshot, RemembersThatAProgramSteeredIt) {
  const auto repeats = [&] {
    return world_from(snapshot_of(world())).scenario().provenance.repeats();
  };
  world().observe().order(0, world().observe().action(0));
  world().step();
  EXPECT_EQ(repeats(), true);
  world().observe().order(0, {.turn = 7, .thrust = 3});
  world().step();
  EXPECT_EQ(repeats(), false);
  EXPECT_EQ(World(world().scenario()).scenario().provenance.repeats(), true);
}

TEST_F(Snapshot, CutOrAlteredAnywhereIsRefused) {
  const std::string whole = read("saved.hollow");
  for (std::size_t place = 0; place < whole.size();
       place += place < 40 || place + 1200 > whole.size() ? 7 : 997) {
    std::string altered = whole;
    altered[place] ^= 4;
    EXPECT_THAT(refusal_for(altered),
                testing::ContainsRegex("bad.hollow: .*(damaged|not a snapshot|cut short)"))
        << place;
    EXPECT_THAT(refusal_for(whole.substr(0, place)), HasSubstr("cut short")) << place;
  }
}

TEST_F(Snapshot, FromANewerReleaseIsRefused) {
  std::string newer = read("saved.hollow");
  newer[16] = static_cast<char>(kFormatVersion + 1);
  Digest checksum;
  checksum.add(std::as_bytes(std::span(newer).first(newer.size() - 40)));
  EXPECT_THAT(refusal_for(newer.replace(newer.size() - 32, 32, checksum.text())),
              HasSubstr("use a newer release"));
  Forgery forgery(read("saved.hollow"));
  forgery.header()["model"] = kModelVersion + 1;
  EXPECT_THAT(refusal_for(forgery.file()), HasSubstr("use a newer release"));
}

TEST_F(Snapshot, WithImpossibleContentsIsRefused) {
  const Cell soil = world().state().herds[0].cell(0, world().state().extent());
  const auto with = [&](const std::string& field, std::size_t index, auto value) {
    Forgery forgery(read("saved.hollow"));
    forgery.set(field, index, value);
    return refusal_for(forgery.file());
  };
  EXPECT_THAT(with("ground.moisture", soil, -1.0), HasSubstr("ground.moisture holds"));
  EXPECT_THAT(with("ground.litter", soil, std::nan("")), HasSubstr("ground.litter holds"));
  EXPECT_THAT(with("ground.minerals", soil, 0.5), HasSubstr("ground.minerals holds"));
  EXPECT_THAT(with("ground.minerals", soil, 5.0), HasSubstr("the minerals book does not close"));
  EXPECT_THAT(with("ground.terrain", 0, std::uint8_t{9}), HasSubstr("not rock, water or soil"));
  EXPECT_THAT(with("ground.fall_east", 0, kLevel), HasSubstr("water would cross"));
  EXPECT_THAT(with("plants.species", soil, std::uint8_t{200}), HasSubstr("no species"));
  EXPECT_THAT(with("creatures.x", 0, 1 << 30), HasSubstr("not on soil"));
  EXPECT_THAT(with("creatures.kind", 0, std::uint8_t{2}), HasSubstr("no kind"));
  EXPECT_THAT(with("creatures.heading", 0, Heading{360}), HasSubstr("heading"));
  EXPECT_THAT(with("creatures.sight", 0, std::uint8_t{65}), HasSubstr("sight"));
  EXPECT_THAT(with("creatures.top_speed", 0, 1 << 20), HasSubstr("too fast"));
  EXPECT_THAT(with("creatures.id", 1, std::int64_t{0}), HasSubstr("ids"));
  EXPECT_THAT(with("phylogeny.ancestor", 3, std::int64_t{1} << 40),
              HasSubstr("an ancestor is missing"));
  EXPECT_THAT(with("phylogeny.id", 3, std::int64_t{1}), HasSubstr("family tree"));
  EXPECT_THAT(with("kinds.hunter.births", 0, std::int64_t{99999}),
              HasSubstr("births and deaths of hunter"));
}

TEST_F(Snapshot, AHeaderCannotClaimMoreThanTheFileHolds) {
  const auto with = [&](const Json& changes) {
    Forgery forgery(read("saved.hollow"));
    forgery.header().update(changes);
    return refusal_for(forgery.file());
  };
  EXPECT_THAT(with({{"width", 4000}, {"height", 4000}}), HasSubstr("do not fit its size"));
  EXPECT_THAT(with({{"creatures", 1e18}}), HasSubstr("creatures is not a whole number"));
  EXPECT_THAT(with({{"survey_bytes", 2'000'000'000}}), HasSubstr("less than its header says"));
  EXPECT_THAT(with({{"width", 2000},
                    {"height", 2000},
                    {"fields", {{{"name", "tick"}, {"bytes", 4'000'000'000}}}}}),
              HasSubstr("than its header says"));
  EXPECT_THAT(with({{"scenario", 5}}), HasSubstr("malformed"));
  EXPECT_THAT(refusal_for(packed(std::string(8, '\xFF'))), HasSubstr("too long"));
}

TEST(Golden, EachReleasedSnapshotFormatOpensWhole) {
  const World world = load_snapshot(source_path("tests/data/released/format-1.hollow"));
  EXPECT_EQ(world.tick(), 700);
  EXPECT_EQ(world.scenario().events.size(), 1);
  EXPECT_EQ(world.scenario().survey->map.extent(), (Extent{12, 8}));
  EXPECT_EQ(world.digest(), "27fa1e68f4caee21d4bcbd98040f8ccb");
}

}  // namespace
}  // namespace hollow::test
