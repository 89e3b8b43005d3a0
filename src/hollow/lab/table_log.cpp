#include "hollow/lab/table_log.hpp"

#include <fcntl.h>

#include <charconv>
#include <format>
#include <fstream>
#include <utility>

#include "hollow/core/error.hpp"

namespace hollow {

TableLog::TableLog(const Path& path, std::string_view header,
                   const std::function<bool(std::int64_t, bool)>& keeps)
    : path_(path), file_(path, O_WRONLY | O_CREAT | O_APPEND) {
  std::ifstream lines(path, std::ios::binary);
  std::string line;
  std::uintmax_t kept = 0;
  // A last line with no end was cut short, and a power cut can leave zeroes past the last sync.
  for (int number = 1; std::getline(lines, line) && !lines.eof() && !line.contains('\0');
       ++number) {
    std::int64_t tick = -1;
    std::from_chars(line.data(), line.data() + line.size(), tick);
    if (number == 1 ? line + '\n' != header : tick < resumed_at_.value_or(0)) {
      throw InputError(
          std::format("{}:{}: this is not a line that the run wrote; move the file away to go on",
                      path.string(), number));
    }
    if (number > 1 && !keeps(tick, number == 2)) break;
    if (number > 1) resumed_at_ = tick;
    kept += line.size() + 1;
  }
  kept_ = kept;
  if (kept == 0) waiting_ = header;
}

void TableLog::flush() {
  if (const auto size = std::exchange(kept_, std::nullopt))
    std::filesystem::resize_file(path_, *size);
  file_.write(std::exchange(waiting_, {}));
}

void TableLog::sync() {
  flush();
  file_.sync();
}

}  // namespace hollow
