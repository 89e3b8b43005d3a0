#include "hollow/lab/replay/time_lapse.hpp"

#include <format>

#include "hollow/lab/audited.hpp"
#include "hollow/render/lettering.hpp"

namespace hollow {
namespace {

void stamp_date(Canvas& frame, const World& world) {
  const int unit = std::clamp(frame.width() / 56, 8, 32);
  const std::string date = std::format(
      "year {:.2f}", static_cast<double>(world.tick()) / world.parameters().climate.year);
  const Brush brush{frame};
  brush.draw(Stroke::line(Point::of(2 * unit, 2 * unit), Point::of(9.5 * unit, 2 * unit),
                          2.2F * static_cast<float>(unit)),
             {kShadow, 0.7F});
  letter(brush, date, Point::of(2 * unit, 2.45 * unit), static_cast<float>(unit), kPaper);
}

}  // namespace

std::int64_t film(World& world, const TimeLapse& plan, VideoFile& video,
                  const std::function<bool(const World&)>& watch) {
  const std::int64_t ticks = plan.last_tick - plan.first_tick;
  const std::int64_t frames = std::min(plan.frames, ticks + 1);
  const double ticks_a_second =
      static_cast<double>(ticks * plan.frames_a_second) / static_cast<double>(frames);
  for (std::int64_t frame = 0; frame < frames; ++frame) {
    const std::int64_t tick =
        plan.last_tick - ticks * (frames - 1 - frame) / std::max<std::int64_t>(1, frames - 1);
    do {
      if (!watch(world)) return 0;
      world.step(std::min(tick - world.tick(), ticks_at_once(world)));
      world.clear_journal();
    } while (world.tick() < tick);
    Canvas picture = render({.state = world.state(),
                             .parameters = world.parameters(),
                             .layer = plan.layer,
                             .seasonless = seasons_would_flash(ticks_a_second, world.parameters())},
                            plan.camera, world.workers());
    stamp_date(picture, world);
    video.add(picture);
  }
  return frames;
}

}  // namespace hollow
