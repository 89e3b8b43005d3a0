#include "hollow/lab/census_log.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <charconv>
#include <fstream>
#include <utility>

#include "hollow/core/error.hpp"
#include "hollow/io/census_table.hpp"

namespace hollow {

CensusLog::CensusLog(const Path& path, const World& world, const Notify& notify)
    : path_(path), file_(path, O_WRONLY | O_CREAT | O_APPEND) {
  const std::string header = census_header(world.census(), world.parameters());
  const int every = world.parameters().run.census_every;
  std::ifstream lines(path, std::ios::binary);
  std::string line;
  std::uintmax_t kept = 0;
  // A last line with no end was cut short, and goes.
  const auto next_line = [&] { return std::getline(lines, line) && !lines.eof(); };
  if (next_line()) {
    if (line + '\n' != header) {
      throw InputError(fmt::format(
          "{}:1: these are not the columns that the run wrote; move the file away to go on",
          path.string()));
    }
    kept = header.size();
  }
  for (int number = 2; kept > 0 && next_line(); ++number) {
    std::int64_t tick = -1;
    std::from_chars(line.data(), line.data() + line.size(), tick);
    // A power cut can leave zeroes past the last sync.
    if (tick > world.tick() || line.starts_with('\0')) break;
    if (tick <= last_tick_) {
      throw InputError(
          fmt::format("{}:{}: this is not a row that the run wrote; move the file away to go on",
                      path.string(), number));
    }
    // An ending between two rows has one of its own, which a longer run does not.
    if (!empty() && tick % every != 0) break;
    kept += line.size() + 1;
    last_tick_ = tick;
  }
  kept_ = kept;
  if (kept == 0) waiting_ = header;
  if (!empty() && world.tick() - last_tick_ > every) {
    notify(fmt::format("{} lacks the rows from tick {} to {}", path.string(), last_tick_,
                       world.tick()));
  }
}

void CensusLog::add(const Census& census, const Parameters& parameters) {
  if (census.tick <= last_tick_) return;
  last_tick_ = census.tick;
  waiting_ += census_row(census, parameters);
}

void CensusLog::flush() {
  if (const auto size = std::exchange(kept_, std::nullopt))
    std::filesystem::resize_file(path_, *size);
  file_.write(std::exchange(waiting_, {}));
}

void CensusLog::sync() {
  flush();
  file_.sync();
}

}  // namespace hollow
