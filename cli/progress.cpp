#include "progress.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <format>
#include <utility>

#include "counted.hpp"

namespace hollow::cli {
namespace {

/// Progress must not end a run if its reader has gone, so errors are ignored.
void put(const std::string& text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

}  // namespace

std::string duration_text(double seconds) {
  const std::int64_t whole = std::llround(seconds);
  if (seconds < 9.95) return std::format("{:.1f} s", seconds);
  if (whole < 60) return std::format("{} s", whole);
  if (whole < 3600) return std::format("{} min {} s", whole / 60, whole % 60);
  return std::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

Progress::Progress() : terminal_(isatty(STDERR_FILENO) != 0) {}

void Progress::clear() {
  if (std::exchange(drawn_, false) && terminal_) put("\r\x1b[K");
}

void Progress::show(const World& world) {
  show(world.tick(), world.parameters().last_tick(), [&] {
    return std::format("year {:.1f}  {}",
                       static_cast<double>(world.tick()) / world.parameters().climate.year,
                       counted(world.state().creatures(), "creature"));
  });
}

void Progress::show(std::int64_t done, std::int64_t whole,
                    const std::function<std::string()>& detail) {
  if (!first_) {
    first_ = done;
    watch_ = {};
  }
  const double now = watch_.seconds();
  if (now < next_ || done == *first_) return;
  next_ = now + (terminal_ ? 0.1 : std::clamp(now / 2, 2.0, 600.0));

  constexpr int kBarWidth = 24;
  const auto filled = static_cast<int>(kBarWidth * done / whole);
  const double left = now * static_cast<double>(whole - done) / static_cast<double>(done - *first_);
  const std::string line =
      std::format("[{:#<{}}{:.<{}}] {:3}%  {}  {} left", "", filled, "", kBarWidth - filled,
                  100 * done / whole, detail(), duration_text(left));
  put(terminal_ ? "\r" + line + "\x1b[K" : line + "\n");
  drawn_ = true;
}

}  // namespace hollow::cli
