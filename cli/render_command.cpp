
#include <format>
#include <print>

#include "commands.hpp"
#include "counted.hpp"
#include "hollow/core/error.hpp"
#include "hollow/io/png_file.hpp"
#include "hollow/lab/audited.hpp"
#include "hollow/lab/replay/time_lapse.hpp"
#include "hollow/lab/runs/opening.hpp"
#include "progress.hpp"
#include "signals.hpp"

namespace hollow::cli {
namespace {

Camera camera_for(const RenderCommand& command, Extent extent, int pixels) {
  const std::vector<int> asked =
      numbers_of("--region", command.region.value_or("0,0,16384,16384"), "X,Y,WIDTH,HEIGHT");
  const Region cells = region_within({asked[0], asked[1], asked[2], asked[3]}, extent, "--region");
  const std::optional<double> zoom = zoom_of(command.scale);
  return zoom ? Camera{cells, *zoom} : Camera::fitting(cells, pixels);
}

Status render_picture(const RenderCommand& command) {
  if (command.first || command.last || command.frames || command.fps)
    throw InputError("--first, --last, --frames and --fps are for a .gif or an .mp4");
  const World world = open_world(command.source, {}, tell);
  const Canvas picture =
      render({world.state(), world.parameters(), layer_named(command.layer, world.parameters())},
             camera_for(command, world.state().extent(), kPicturePixels), world.workers());
  write_png(command.to, picture);
  if (command.json) {
    return print_json({{"model", kModelVersion},
                       {"tick", world.tick()},
                       {"width", picture.width()},
                       {"height", picture.height()},
                       {"digest", picture.digest()}});
  }
  std::println("Drew tick {} in {}, {}x{} pixels.", world.tick(), command.to, picture.width(),
               picture.height());
  return kDone;
}

Status render_video(const RenderCommand& command, VideoFormat format) {
  World world = open_world(command.source, {}, tell);
  TimeLapse plan{
      camera_for(command, world.state().extent(), format == VideoFormat::gif ? 768 : 1280),
      layer_named(command.layer, world.parameters())};
  static_cast<void>(plan.camera.size());
  plan.last_tick =
      number_of<std::int64_t>("--last", command.last, 0, kLongestRun).value_or(world.tick());
  read_into(&plan.first_tick, "--first", command.first,
            between(0, static_cast<double>(plan.last_tick)));
  read_into(&plan.frames, "--frames", command.frames, between(1, 1e6));
  read_into(&plan.frames_a_second, "--fps", command.fps, between(1, 60));

  stop_on_signals();
  VideoFile video(command.to, format, plan.frames_a_second);
  const bool replays = plan.first_tick < world.tick();
  if (replays && world.scenario().provenance.diverged)
    throw InputError(std::string(kDoesNotRepeat));
  const std::string expected = replays && plan.last_tick == world.tick() ? world.digest() : "";
  if (replays) world = World(world.scenario());
  world.end_at(plan.last_tick);
  Progress progress;
  const std::int64_t frames = film(world, plan, video, [&](const World& now) {
    progress.show(now);
    return !stop_wanted();
  });
  progress.clear();
  if (frames == 0)
    throw std::runtime_error(std::format("stopped, so {} was not written", command.to));
  if (!expected.empty() && world.digest() != expected)
    throw InputError(std::string(kDoesNotRepeat));
  video.commit();
  if (command.json) {
    return print_json({{"model", kModelVersion},
                       {"first_tick", plan.first_tick},
                       {"tick", world.tick()},
                       {"frames", frames},
                       {"digest", world.digest()}});
  }
  std::println("Filmed ticks {} to {} in {}, as {}.", plan.first_tick, plan.last_tick, command.to,
               counted(frames, "frame"));
  return kDone;
}

}  // namespace

Status render_snapshot(const RenderCommand& command) {
  const std::string ending = ending_of(command.to);
  if (ending == ".png") return render_picture(command);
  if (ending == ".gif") return render_video(command, VideoFormat::gif);
  if (ending == ".mp4") return render_video(command, VideoFormat::mp4);
  throw InputError(
      std::format("--to is {}, but must end in .png, .gif or .mp4", spelled(command.to)));
}

}  // namespace hollow::cli
