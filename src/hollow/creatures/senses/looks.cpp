// Two senses that tell what the fan's rays have met: the flavours of plants, and the looks of
// creatures. Each sums the three rays to the left, the three ahead, and the three to the right.

#include "hollow/creatures/diet/diet.hpp"
#include "hollow/creatures/mechanism.hpp"
#include "hollow/creatures/senses/sight.hpp"
#include "hollow/plants/genes.hpp"

namespace hollow {
namespace {

constexpr int kSectors = 3;
constexpr int kSectorRays = kRays / kSectors;

/// By eight times how many samples off a ray stopped, plus what it met. It is 0 for all but `sort`.
constexpr auto nearnesses_of(Met sort) {
  std::array<std::uint8_t, 8 * (kLongestSight * kSamplesPerCell + 1)> table{};
  for (int samples = 1; 8 * samples < std::ssize(table); ++samples)
    table[8 * samples + static_cast<int>(sort)] = static_cast<std::uint8_t>(nearness_at(samples));
  return table;
}

int place_of(const Ray& ray) { return 8 * ray.samples + static_cast<int>(ray.met); }

/// `sum` is in 256ths.
std::int16_t column_from(int sum) { return static_cast<std::int16_t>(std::min(sum >> 8, kFull)); }

void mark_flavours(const Marking& marking) {
  const View& view = marking.context.view;
  const int width = view.extent().width;
  for (int y = marking.band.top; y < marking.band.bottom; ++y) {
    const std::uint32_t* const genes = &marking.context.vegetation.stand.genes(0, y);
    std::uint16_t* const marks = marking.marks + view.offset(0, y);
    for (int x = 0; x < width; ++x) marks[x] = PlantGenes{genes[x]}.flavour();
  }
}

void see_flavours(const Sensing& sensing) {
  static constexpr auto kNearness = nearnesses_of(Met::plant);
  const CreatureContext& context = sensing.context;
  const Herd& herd = sensing.herd();
  const std::span tastes(herd.declared[context.schema.column("taste")]);
  std::array<std::uint8_t, 256> matches{};
  std::ranges::transform(flavour_matches(context.declared), matches.begin(),
                         [](double match) { return static_cast<std::uint8_t>(kFull * match); });
  sensing.each([&](int index) {
    const std::uint8_t liked = flavour_liked(tastes[index]);
    const std::int32_t* const hits = sensing.hits[index];
    const Fan& rays = sensing.rows[index].rays;
    std::array<int, kSectors> sums{};
#pragma GCC unroll 9
    for (int ray = 0; ray < kRays; ++ray) {
      sums[ray / kSectorRays] +=
          kNearness[place_of(rays[ray])] *
          matches[static_cast<std::uint8_t>(sensing.marks[hits[ray]] - liked)];
    }
    std::ranges::transform(sums, sensing.columns[index], column_from);
  });
}

/// A cell shows the carnivory, and below it the hue, of its most carnivorous creature.
void mark_looks(const Marking& marking) {
  const Herd& herd = marking.herd();
  const Carnivory carnivory(marking.context.kinds, marking.context.schema);
  const auto mark_under = [&](int index) -> std::uint16_t& {
    return marking
        .marks[marking.context.view.offset(cell_of(herd.x[index]), cell_of(herd.y[index]))];
  };
  for (int index = 0; index < herd.size(); ++index) mark_under(index) = 0;
  for (int index = 0; index < herd.size(); ++index) {
    const int look = std::min(carnivory.of(herd, index) >> 8, kFull) << 8 | herd.hue[index];
    mark_under(index) = std::max(mark_under(index), static_cast<std::uint16_t>(look));
  }
}

void see_looks(const Sensing& sensing) {
  static constexpr auto kNearness = nearnesses_of(Met::creature);
  /// Hues an eighth of the ring apart are not alike at all.
  static constexpr auto kLikeness = [] {
    std::array<std::uint8_t, 256> table{};
    for (int steps = 0; steps < 256; ++steps)
      table[steps] = static_cast<std::uint8_t>(std::max(0, kFull - 8 * ring_steps(steps, 0)));
    return table;
  }();
  const Herd& herd = sensing.herd();
  // Few rays meet a creature. Listing them spares a branch that could not be predicted.
  constexpr int kLookers = 64;
  std::array<int, kLookers * kRays> meetings;  // NOLINT(*-member-init): written before it is read
  sensing.each_stretch([&](const Stretch& stretch) {
    for (int looker = stretch.begin; looker < stretch.end;) {
      std::size_t count = 0;
      for (const int end = std::min(stretch.end, looker + kLookers); looker < end; ++looker) {
        const Fan& rays = sensing.rows[looker].rays;
#pragma GCC unroll 9
        for (int ray = 0; ray < kRays; ++ray) {
          meetings[count] = 16 * looker + ray;
          count += static_cast<std::size_t>(rays[ray].met == Met::creature);
        }
      }
      for (const unsigned meeting : std::span(meetings).first(count)) {
        const unsigned index = meeting / 16;
        const unsigned ray = meeting % 16;
        const int nearness = kNearness[place_of(sensing.rows[index].rays[ray])];
        const int look = sensing.marks[sensing.hits[index][ray]];
        std::int16_t* const sector = sensing.columns[index] + ray / kSectorRays;
        sector[0] = column_from(256 * sector[0] + nearness * (look >> 8));
        sector[kSectors] =
            column_from(256 * sector[kSectors] +
                        nearness * kLikeness[static_cast<std::uint8_t>(look - herd.hue[index])]);
      }
    }
  });
}

}  // namespace

DeclaredSense flavour_sense() {
  DeclaredSense flavour{{"flavour", "How near the plants that suit its taste are, along its rays"}};
  flavour.senses = {{"left", "right"}, {"ahead"}, {"right", "left"}};
  flavour.eighths = 4;
  flavour.needs = {"fan", "taste"};
  flavour.mark = mark_flavours;
  flavour.perceive = see_flavours;
  return flavour;
}

DeclaredSense looks_sense() {
  DeclaredSense looks{
      {"looks", "How near meat-eaters are along its rays, and those of its own hue"}};
  looks.senses = {{"meat_left", "meat_right"}, {"meat_ahead"}, {"meat_right", "meat_left"},
                  {"kin_left", "kin_right"},   {"kin_ahead"},  {"kin_right", "kin_left"}};
  looks.eighths = 8;
  looks.wary = true;
  looks.needs = {"fan"};
  looks.mark = mark_looks;
  looks.perceive = see_looks;
  return looks;
}

}  // namespace hollow
