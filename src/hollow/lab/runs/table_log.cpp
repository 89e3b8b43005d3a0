#include "hollow/lab/runs/table_log.hpp"

#include <fcntl.h>

#include <charconv>
#include <format>
#include <ranges>
#include <utility>

#include "hollow/core/error.hpp"

namespace hollow {
namespace {

std::string_view without_model(std::string_view row) { return row.substr(0, row.rfind(',')); }

}  // namespace

std::int64_t tick_of_row(std::string_view row) {
  std::int64_t tick = -1;
  std::from_chars(row.data(), row.data() + row.size(), tick);
  return tick;
}

TableLog::TableLog(const Path& path, std::string_view header, std::int64_t first_tick,
                   Repeats repeats)
    : path_(path), repeats_(repeats), reader_(path, std::ios::binary) {
  std::string line;
  for (int number = 1; std::getline(reader_, line); ++number) {
    // A last line with no end was cut short, and a power cut can leave zeroes past the last sync.
    const bool torn = reader_.eof() || line.contains('\0');
    line.resize(std::min(line.size(), line.find('\0')));
    const std::int64_t tick = tick_of_row(line);
    const bool ours = number == 1
                          ? header.starts_with(torn ? line : line + '\n')
                          : (torn && line.empty()) || tick >= (torn ? 0 : last_tick_.value_or(0));
    if (!ours) {
      throw InputError(
          std::format("{}:{}: this is not a line that the run wrote; move the file away to go on",
                      path.string(), number));
    }
    if (torn) break;
    if (number > 1) note(tick, length_);
    length_ += line.size() + 1;
    if (tick < first_tick) passed_ = length_;
  }
  if (length_ == 0) waiting_ = header;
  reader_.clear();
  reader_.seekg(static_cast<std::streamoff>(passed_));
}

void TableLog::note(std::int64_t tick, std::uintmax_t start) {
  if (!first_tick_) first_tick_ = tick;
  if (std::exchange(last_tick_, tick) != tick) last_start_ = start;
}

bool TableLog::has(std::string_view row) {
  const std::int64_t tick = tick_of_row(row);
  for (std::string line; passed_ < length_ && std::getline(reader_, line);) {
    if (tick_of_row(line) > tick) {
      reader_.seekg(static_cast<std::streamoff>(passed_));
      return true;
    }
    passed_ += line.size() + 1;
    if (tick_of_row(line) < tick) continue;
    if (repeats_ == Repeats::are_skipped || without_model(line) == without_model(row)) return true;
    throw InputError(std::format(
        "{} has another row for tick {} than the run now gives, so the table or the scenario has "
        "been changed; put it back, or run the scenario in a new folder",
        path_.string(), tick));
  }
  return false;
}

void TableLog::add(std::string_view rows) {
  for (const auto letters : std::views::split(rows, '\n')) {
    const std::string_view row(letters);
    if (row.empty() || has(row)) continue;
    note(tick_of_row(row), length_ + waiting_.size());
    waiting_.append(row).push_back('\n');
  }
}

void TableLog::retract(std::int64_t tick) {
  if (last_tick_ != tick) return;
  last_tick_.reset();
  waiting_.resize(last_start_ - std::min(last_start_, length_));
  if (last_start_ >= length_) return;
  length_ = last_start_;
  file_.reset();
}

void TableLog::flush() {
  if (waiting_.empty() && file_) return;
  try {
    if (!file_) {
      file_.emplace(path_, O_WRONLY | O_CREAT | O_APPEND);
      std::filesystem::resize_file(path_, length_);
    }
    file_->write(waiting_);
  } catch (const std::system_error&) {
    // The next try cuts off what got through, and writes the rows again.
    file_.reset();
    throw;
  }
  if (passed_ >= length_) passed_ = length_ + waiting_.size();
  length_ += std::exchange(waiting_, {}).size();
}

void TableLog::sync() {
  flush();
  if (file_) file_->sync();
}

}  // namespace hollow
