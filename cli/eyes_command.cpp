
#include <print>

#include "commands.hpp"
#include "eyes_modes.hpp"
#include "hollow/core/error.hpp"
#include "hollow/io/png_file.hpp"
#include "hollow/lab/runs/opening.hpp"

namespace hollow::cli {
namespace {

Spot spot_of(const std::string& option, const std::string& typed) {
  const std::vector<int> numbers = numbers_of(option, typed, "X,Y");
  return {numbers[0], numbers[1]};
}

EyeBench bench_of(const EyesCommand& command) {
  const bool small_valley = !command.map && !command.from;
  if (!command.at && !command.id && !small_valley)
    throw InputError("say where the looker stands, with --at X,Y");
  const EyeBench::Looker looker{number_of<std::int64_t>("--id", command.id, 1, 0x1p63),
                                spot_of("--at", command.at.value_or("8,2")),
                                number_of<int>("--face", command.face, -1e6, 1e6),
                                number_of<int>("--sight", command.sight, 1, kLongestSight)};
  std::vector<Spot> others;
  if (small_valley)
    others.assign(EyeBench::kSmallValleyCreatures.begin(), EyeBench::kSmallValleyCreatures.end());
  for (const std::string& creature : command.creatures)
    others.push_back(spot_of("--creature", creature));
  return {command.from ? open_world(*command.from, {}, tell) : EyeBench::mapped_valley(command.map),
          others, looker};
}

Json findings_of(const std::string& mode, const EyeBench& bench, int ray, bool print) {
  if (mode == "step") return step_mode(bench, ray, print);
  if (mode == "codes") return codes_mode(bench, print);
  if (mode == "map") return map_mode(bench, print);
  if (mode == "blind") return blind_mode(bench, print);
  return fan_mode(bench, print && mode == "fan");
}

}  // namespace

Status eyes(const EyesCommand& command) {
  check_png_name("--shot", command.shot);
  const int ray = number_of<int>("--eye", command.eye, 0, kRays - 1).value_or(kRays / 2);
  const double zoom = zoom_of(command.scale).value_or(kCellPixels);
  const EyeBench bench = bench_of(command);
  const Eye& eye = bench.eye();

  std::optional<Canvas> picture;
  const std::string shot = command.shot.value_or("eyes.png");
  if (command.shot || command.mode == "draw") {
    const Scene scene{bench.state(),
                      bench.parameters(),
                      Layer::valley,
                      {{eye, bench.fan(command.mode == "blind")}},
                      true};
    picture = render(scene, {cells_shown(bench), zoom}, Workers(Workers::cores()));
    write_png(shot, *picture);
  }

  if (!command.json) {
    std::println("The looker is at {:g}, {:g} in cell {},{}, facing {} degrees, with sight {}.\n",
                 cells_of(eye.x), cells_of(eye.y), cell_of(eye.x), cell_of(eye.y), eye.heading,
                 eye.sight);
  }
  Json result = findings_of(command.mode, bench, ray, !command.json);
  result["model"] = kModelVersion;
  if (picture)
    result.update({{"shot", shot},
                   {"width", picture->width()},
                   {"height", picture->height()},
                   {"digest", picture->digest()}});
  if (command.json) return print_json(result);
  if (picture)
    std::println("Drew {}, {}x{} pixels, with the digest {}.", shot, picture->width(),
                 picture->height(), picture->digest());
  return kDone;
}

}  // namespace hollow::cli
