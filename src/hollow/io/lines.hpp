#pragma once

#include <algorithm>
#include <format>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "hollow/core/error.hpp"

namespace hollow {

/// The lines of a UTF-8 file, however they end, with the place of each for messages.
class Lines {
 public:
  static constexpr std::string_view kBlank = " \t";

  Lines(std::string_view text, std::string origin) : rest_(text), origin_(std::move(origin)) {
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
    if (rest_.contains('\0')) {
      throw InputError(
          std::format("{}: this is not UTF-8 text; if it is UTF-16, save it as UTF-8", origin_));
    }
  }

  /// The next line, without the blanks at either end.
  std::optional<std::string_view> next() {
    if (rest_.empty()) return std::nullopt;
    std::string_view line(rest_.begin(), std::ranges::find_if(rest_, [](char letter) {
                            return letter == '\n' || letter == '\r';
                          }));
    rest_.remove_prefix(line.size());
    if (rest_.starts_with('\r')) rest_.remove_prefix(1);
    if (rest_.starts_with('\n')) rest_.remove_prefix(1);
    ++number_;
    line.remove_suffix(line.size() - (line.find_last_not_of(kBlank) + 1));
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(kBlank)));
    return line;
  }

  [[nodiscard]] int number() const { return number_; }

  [[noreturn]] void refuse(std::string_view why) const { refuse_at(number_, why); }
  [[noreturn]] void refuse_at(int line, std::string_view why) const {
    throw InputError(std::format("{}:{}: {}", origin_, std::max(line, 1), why));
  }

 private:
  std::string_view rest_;
  std::string origin_;
  int number_ = 0;
};

}  // namespace hollow
