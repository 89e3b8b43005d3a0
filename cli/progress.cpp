#include "progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace hollow::cli {
namespace {

/// Progress must not end a run if its reader has gone, so errors are ignored.
void put(const std::string& text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

}  // namespace

std::string duration_text(double seconds) {
  const std::int64_t whole = std::llround(seconds);
  if (seconds < 9.95) return fmt::format("{:.1f} s", seconds);
  if (whole < 60) return fmt::format("{} s", whole);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

Progress::Progress() : terminal_(isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
  if (terminal_ && drawn_) put("\r\x1b[K");
}

void Progress::show(const World& world) {
  if (!first_tick_) {
    first_tick_ = world.tick();
    watch_ = {};
  }
  const double now = watch_.seconds();
  if (now < next_ || world.tick() == *first_tick_) return;
  next_ = now + (terminal_ ? 0.1 : std::clamp(now / 2, 2.0, 600.0));

  constexpr int kBarWidth = 24;
  const auto tick = static_cast<double>(world.tick());
  const auto last = static_cast<double>(world.parameters().last_tick());
  const auto first = static_cast<double>(*first_tick_);
  const double year = world.parameters().climate.year;
  const auto filled = static_cast<int>(kBarWidth * tick / last);
  const std::string line =
      fmt::format("[{:#<{}}{:.<{}}] {:3.0f}%  year {:.1f}  {} creatures  {} left", "", filled, "",
                  kBarWidth - filled, std::floor(100 * tick / last), tick / year,
                  world.state().creatures(), duration_text(now * (last - tick) / (tick - first)));
  put(terminal_ ? "\r" + line + "\x1b[K" : line + "\n");
  drawn_ = true;
}

}  // namespace hollow::cli
