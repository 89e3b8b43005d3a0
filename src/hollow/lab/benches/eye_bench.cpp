#include "hollow/lab/benches/eye_bench.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "hollow/core/error.hpp"
#include "hollow/io/scenario_file.hpp"

namespace hollow {
namespace {

constexpr std::string_view kSmallValley = R"(
############
#.o..oo.o.o#
#.....o..o.#
#.~~~~~....#
#.~~~~~~o..#
#...~~~~...#
#...~o..ooo#
############
)";

}  // namespace

World EyeBench::mapped_valley(const std::optional<std::string>& path) {
  std::vector<Override> changes = {
      {"world.map", spelled(path.value_or("the small valley")), "--map"}};
  const Parameters usual;
  for (const Kind& kind : usual.kinds) changes.push_back({"kinds." + kind.name + ".founders", "0"});
  for (const Species& species : usual.plants.species)
    changes.push_back({"species." + species.name + ".founders", "0"});
  const auto read = [&](const Path& file) {
    return path ? read_file(file, kMostSurveyBytes) : std::string(kSmallValley);
  };
  return World(parse_scenario("", "", changes, read));
}

EyeBench::EyeBench(const World& world, std::span<const Spot> others, const Looker& looker)
    : parameters_(world.parameters()),
      state_(world.state()),
      view_(state_.bands),
      simd_(world.simd()) {
  for (const Spot& spot : others) place(spot, 0);
  std::optional<Creature> creature;
  if (!looker.id) creature = place(looker.at, heading_of(looker.face.value_or(0)));
  for (Herd& herd : state_.herds) {
    const auto index = static_cast<int>(std::ranges::find(herd.id, looker.id) - herd.id.begin());
    if (index == herd.size()) continue;
    herd.heading[index] = heading_of(looker.face.value_or(herd.heading[index]));
    creature = herd.at(index);
  }
  if (!creature)
    throw InputError(std::format("no living creature has the id {}", looker.id.value_or(0)));
  eye_ = {creature->x, creature->y, creature->heading,
          static_cast<std::int16_t>(looker.sight.value_or(creature->sight))};

  view_.take(simd_, state_.ground.terrain, state_.stand.species, state_.herds);
}

Creature EyeBench::place(Spot spot, Heading heading) {
  const Extent extent = state_.extent();
  if (!extent.contains(spot.x, spot.y)) {
    throw InputError(std::format("{},{} is off the grid, which runs from 0,0 to {},{}", spot.x,
                                 spot.y, extent.width - 1, extent.height - 1));
  }
  Creature creature = Creature::of(parameters_.kinds, row_of(parameters_.kinds, "browser"));
  creature.id = state_.next_id++;
  creature.x = centre_of(spot.x);
  creature.y = centre_of(spot.y);
  creature.heading = heading;
  // The hue of plain cream.
  creature.hue = 213;
  creature.genome =
      founder_genome(parameters_.kinds[creature.kind],
                     Anatomy(parameters_.kinds[creature.kind]).wiring, Dice(0, 0), creature.id);
  state_.add(creature);
  return creature;
}

Met EyeBench::answer(int x, int y) const {
  if (!state_.extent().contains(x, y)) return Met::rock;
  return x == cell_of(eye_.x) && y == cell_of(eye_.y) ? view_.answer_underfoot(x, y)
                                                      : view_.answer(x, y);
}

Fan EyeBench::fan(bool blind) const {
  const Herd looker = herd_of({&eye_, 1});
  Senses row{};
  cast_fans(simd_, view_, looker, {&row, 1});
  if (blind) blind_fans(view_, looker, {&row, 1});
  return row.rays;
}

std::vector<Sample> EyeBench::trace(int ray) const {
  const Direction way = direction_of(heading_of(eye_.heading + angle_of_ray(ray)));
  std::vector<Sample> samples;
  for (int sample = 1; sample <= eye_.sight * kSamplesPerCell; ++sample) {
    const double x = cells_of(eye_.x) + sample * (way.east / kDirectionUnit) / kSamplesPerCell;
    const double y = cells_of(eye_.y) + sample * (way.south / kDirectionUnit) / kSamplesPerCell;
    const Spot cell{static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
    const bool own = cell.x == cell_of(eye_.x) && cell.y == cell_of(eye_.y);
    samples.push_back({x, y, cell, own, answer(cell.x, cell.y)});
    if (!own && samples.back().answer != Met::nothing) break;
  }
  return samples;
}

}  // namespace hollow
