#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <format>
#include <map>
#include <vector>

#include "hollow/core/text.hpp"
#include "hollow/io/elevation_file.hpp"
#include "hollow/io/lines.hpp"
#include "hollow/world/scenario.hpp"

namespace hollow {
namespace {

/// ESRI's value where the header gives none.
constexpr double kUsualNoData = -9999;
constexpr std::array<std::string_view, 10> kHeaderKeys = {
    "ncols",     "nrows",    "xllcorner", "xllcenter", "yllcorner",
    "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};

std::string_view take_word(std::string_view& line) {
  const auto blank = [](char letter) { return letter == ' ' || letter == '\t'; };
  const std::string_view word(line.begin(), std::ranges::find_if(line, blank));
  line = {std::find_if_not(line.begin() + word.size(), line.end(), blank), line.end()};
  return word;
}

std::optional<double> parsed(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  double number = 0;
  const char* const last = word.data() + word.size();
  const auto [end, error] = fast_float::from_chars(word.data(), last, number);
  return error == std::errc{} && end == last ? std::optional(number) : std::nullopt;
}

/// Reads numbers with either decimal mark, but not both: beside "2.5", "2,500" could be thousands.
class Numbers {
 public:
  explicit Numbers(const Lines& lines) : lines_(lines) {}

  double operator()(std::string_view word) {
    std::optional<double> number = parsed(word);
    if (number) {
      points_ = points_ || word.contains('.');
    } else {
      std::string pointed(word);
      std::ranges::replace(pointed, ',', '.');
      number = parsed(pointed);
      commas_ = true;
    }
    if (!number)
      lines_.refuse(std::format("{} is not a number", spelled(std::string(word.substr(0, 40)))));
    if (points_ && commas_) {
      lines_.refuse(std::format(
          "the heights mix decimal points and commas, at {}; use one of the two", word));
    }
    return *number;
  }

 private:
  const Lines& lines_;
  bool points_ = false;
  bool commas_ = false;
};

using Header = std::map<std::string, double, std::less<>>;

/// Leaves `line` at the first line of heights.
Header read_header(Lines& lines, std::optional<std::string_view>& line) {
  Header header;
  while ((line = lines.next())) {
    if (line->empty()) continue;
    std::string_view rest = *line;
    std::string key(take_word(rest).substr(0, 40));
    std::ranges::transform(key, key.begin(),
                           [](unsigned char letter) { return std::tolower(letter); });
    if (std::isalpha(static_cast<unsigned char>(key.front())) == 0 || parsed(key)) break;
    if (!std::ranges::contains(kHeaderKeys, key)) {
      const std::vector<std::string> keys(kHeaderKeys.begin(), kHeaderKeys.end());
      lines.refuse(std::format("{} is not a key of an ESRI ASCII grid; the nearest is {}",
                               spelled(key), nearest_to(key, keys)));
    }
    const double number = Numbers(lines)(rest);
    const bool is_side = number >= 1 && number <= kLongestSide && number == std::floor(number);
    if ((key == "ncols" || key == "nrows") && !is_side) {
      lines.refuse(std::format("{} is {}, but must be a whole number from 1 to {}", key,
                               number_text(number), kLongestSide));
    }
    if (!header.emplace(key, number).second) lines.refuse(std::format("{} is given twice", key));
  }
  if (!header.contains("ncols") || !header.contains("nrows")) {
    lines.refuse("this is no GeoTIFF or PNG, and an ESRI ASCII grid starts with ncols and nrows");
  }
  return header;
}

}  // namespace

Surface parse_ascii_grid(std::string_view text, const std::string& origin) {
  Lines lines(text, origin);
  std::optional<std::string_view> line;
  Header header = read_header(lines, line);
  const Extent extent =
      checked_extent(static_cast<int>(header["ncols"]), static_cast<int>(header["nrows"]), origin);
  const double no_data = header.emplace("nodata_value", kUsualNoData).first->second;

  // Rows may wrap over several lines. Where most lines are whole rows, the first that is not is
  // the one to blame.
  std::vector<float> heights;
  Numbers number(lines);
  int rows = 0;
  int whole_rows = 0;
  int last = lines.number();
  std::optional<std::pair<int, std::ptrdiff_t>> odd_row;
  for (; line && std::ssize(heights) <= extent.cells(); line = lines.next()) {
    if (line->empty()) continue;
    const auto before = std::ssize(heights);
    while (!line->empty()) heights.push_back(height_of(number(take_word(*line)), no_data));
    const auto count = std::ssize(heights) - before;
    ++rows;
    whole_rows += static_cast<int>(count == extent.width);
    last = lines.number();
    if (count != extent.width && !odd_row) odd_row = {last, count};
  }
  const bool fits = std::ssize(heights) == extent.cells();
  if (odd_row && (fits ? rows == extent.height : 2 * whole_rows >= rows)) {
    lines.refuse_at(odd_row->first, std::format("this row has {} heights, but ncols is {}",
                                                odd_row->second, extent.width));
  }
  if (!fits) {
    lines.refuse_at(
        last, std::format("the grid has {} heights by this line, but {} columns by {} rows make {}",
                          heights.size(), extent.width, extent.height, extent.cells()));
  }
  Surface surface(extent);
  std::ranges::copy(heights, surface.begin());
  return surface;
}

}  // namespace hollow
