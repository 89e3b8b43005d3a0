#pragma once

#include <algorithm>
#include <format>
#include <print>
#include <string>
#include <vector>

namespace hollow::cli {

/// Rows printed with their columns lined up.
class Table {
 public:
  /// A heading that starts with < keeps its column to the left; the others keep to the right.
  explicit Table(std::vector<std::string> headings) {
    for (std::string& heading : headings) {
      left_.push_back(heading.starts_with('<'));
      if (left_.back()) heading.erase(0, 1);
    }
    widths_.resize(headings.size());
    add(std::move(headings));
  }

  void add(std::vector<std::string> row) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths_[column] = std::max(widths_[column], row[column].size());
    rows_.push_back(std::move(row));
  }

  void print() const {
    for (const std::vector<std::string>& row : rows_) {
      std::string line;
      for (std::size_t column = 0; column < row.size(); ++column) {
        line += left_[column] ? std::format("  {:<{}}", row[column], widths_[column])
                              : std::format("  {:>{}}", row[column], widths_[column]);
      }
      std::println("{}", line.substr(0, line.find_last_not_of(' ') + 1));
    }
  }

 private:
  std::vector<bool> left_;
  std::vector<std::size_t> widths_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace hollow::cli
