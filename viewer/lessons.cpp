#include "viewer/lessons.hpp"

#include "hollow/io/jpeg_file.hpp"
#include "hollow/lab/benches/eye_bench.hpp"
#include "hollow/lab/benches/plant_bench.hpp"
#include "viewer/keys.hpp"
#include "viewer/page_data.hpp"

namespace hollow::viewer {
namespace {

bool switched_on(const Json& keys, const std::string& key) {
  return keys.contains(key) && number_in<int>(keys, key, 0, 1) == 1;
}

EyeBench bench_in(const Json& keys) {
  const World valley = EyeBench::mapped_valley(std::nullopt);
  const Extent extent = valley.state().extent();
  return {valley,
          EyeBench::kSmallValleyCreatures,
          {.at = {number_in<int>(keys, "x", 0, extent.width - 1),
                  number_in<int>(keys, "y", 0, extent.height - 1)},
           .face = number_in<int>(keys, "face", 0, kHeadings)}};
}

}  // namespace

Reply plant_lesson(const Json& keys) {
  const auto number = [&](const char* key, double least, double most) {
    return number_in<double>(keys, key, least, most);
  };
  PlantBench bench{
      .offer = {Energy::of(number("light", 0, 100)), Water::of(number("water", 0, 100))},
      .rates = {number("catch", 0, 1), number("thirst", 0.05, 10), number("upkeep", 0.002, 1)},
      .ticks = 400,
      .every = 1};
  if (switched_on(keys, "runaway")) bench.runaway = kRunawayShare;
  bench.form.generations = 4;
  const PlantRecord record = run_bench(bench);
  Json lesson = {{"ceiling", bench.ceiling().value_or(0)},
                 {"share_passed", record.share_passed ? Json(*record.share_passed) : Json()}};
  for (const PlantTick& row : record.rows) {
    lesson["rows"].push_back({{"tick", row.tick},
                              {"share", row.share},
                              {"caught", row.budget.caught.units()},
                              {"drawn", row.budget.drawn.units()},
                              {"paid", row.budget.paid.units()},
                              {"grown", row.budget.grown().units()},
                              {"mass", row.mass.units()}});
  }
  for (const Segment& segment :
       bench.form.segments(generation_at(bench.form.costs(), record.rows.back().mass.units())))
    lesson["segments"].push_back({segment.from_x, segment.from_y, segment.to_x, segment.to_y});
  return Reply::of(lesson);
}

Reply ray_lesson(const Json& keys) {
  const EyeBench bench = bench_in(keys);
  const Fan fan = bench.fan(switched_on(keys, "blind"));
  Json lesson = {{"width", bench.state().extent().width},
                 {"height", bench.state().extent().height}};
  for (int ray = 0; ray < kRays; ++ray) {
    Json samples = Json::array();
    for (const Sample& sample : bench.trace(ray)) {
      samples.push_back({{"x", sample.x},
                         {"y", sample.y},
                         {"cell", {sample.cell.x, sample.cell.y}},
                         {"own", sample.own},
                         {"answer", name_of(sample.answer)}});
    }
    lesson["rays"].push_back({{"angle", angle_of_ray(ray)},
                              {"distance", fan[ray].distance()},
                              {"met", name_of(fan[ray].met)},
                              {"colour", ray_colour(fan[ray].met)},
                              {"samples", samples}});
  }
  return Reply::of(lesson);
}

Reply ray_lesson_picture(const Json& keys) {
  const EyeBench bench = bench_in(keys);
  const Scene scene{.state = bench.state(), .parameters = bench.parameters(), .ruled = true};
  return {"image/jpeg", jpeg_of(render(scene, {bench.state().extent().region(), 80}, Workers()))};
}

Reply books_lesson(const Json& keys) {
  const std::array<Override, 1> fault = {{{"world.fault", text_in(keys, "fault"), "fault"}}};
  World world(load_scenario("terrarium", fault));
  Json lesson;
  while (world.tick() < 400) {
    world.step();
    const Census census = world.census();
    lesson["ticks"].push_back(world.tick());
    for (const Balance& book : census.books)
      lesson["residuals"][name_of(book.book)].push_back(units_of(book.residual()));
    try {
      if (!lesson.contains("failure")) census.audit();
    } catch (const AuditError& error) {
      lesson["failure"] = error.what();
    }
  }
  return Reply::of(lesson);
}

}  // namespace hollow::viewer
