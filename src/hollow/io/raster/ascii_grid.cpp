#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <format>
#include <limits>
#include <map>
#include <vector>

#include "hollow/core/text.hpp"
#include "hollow/io/lines.hpp"
#include "hollow/io/raster/raster.hpp"
#include "hollow/io/raster/raster_text.hpp"
#include "hollow/world/scenario/scenario.hpp"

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

/// Words for a gap that GDAL takes, besides those that spell a NaN or an infinity in C.
bool is_gap_word(std::string_view word) {
  constexpr std::array<std::string_view, 5> kWords = {"null", "1.#qnan", "1.#snan", "1.#ind",
                                                      "1.#inf"};
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  // Windows pads them with zeros.
  return std::ranges::contains(kWords, lower_cased(word.substr(0, word.find_last_not_of('0') + 1)));
}

/// Reads numbers with either decimal mark, but not both: beside "2.5", "2,500" could be thousands.
class Numbers {
 public:
  explicit Numbers(const Lines& lines, std::string_view gap_word = {})
      : lines_(lines), gap_word_(gap_word) {}

  double operator()(std::string_view word) {
    std::optional<double> number = raster_number(word);
    if (number) {
      points_ = points_ || word.contains('.');
    } else if (is_gap_word(word) || (!word.empty() && word == gap_word_)) {
      return std::numeric_limits<double>::quiet_NaN();
    } else {
      std::string pointed(word);
      std::ranges::replace(pointed, ',', '.');
      number = raster_number(pointed);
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
  std::string_view gap_word_;
  bool points_ = false;
  bool commas_ = false;
};

struct AsciiHeader {
  std::map<std::string, double, std::less<>> numbers;
  /// The no-data value, if it is a word such as NA.
  std::string_view gap_word;

  [[nodiscard]] std::optional<double> operator[](std::string_view key) const {
    const auto found = numbers.find(key);
    return found == numbers.end() ? std::nullopt : std::optional(found->second);
  }
  [[nodiscard]] double no_data() const { return (*this)["nodata_value"].value_or(kUsualNoData); }
};

/// Leaves `line` at the first line of heights.
AsciiHeader read_header(Lines& lines, std::optional<std::string_view>& line) {
  AsciiHeader header;
  while ((line = lines.next())) {
    if (line->empty()) continue;
    std::string_view rest = *line;
    const std::string_view word = take_word(rest);
    const std::string key = lower_cased(word.substr(0, 40));
    if (std::isalpha(static_cast<unsigned char>(key.front())) == 0 || raster_number(key) ||
        is_gap_word(key) || word == header.gap_word)
      break;
    if (!std::ranges::contains(kHeaderKeys, key)) {
      const std::vector<std::string> keys(kHeaderKeys.begin(), kHeaderKeys.end());
      lines.refuse(std::format("{} is not a key of an ESRI ASCII grid; the nearest is {}",
                               spelled(key), nearest_to(key, keys)));
    }
    if (key == "nodata_value" && rest.find_first_of("0123456789 \t") == std::string_view::npos)
      header.gap_word = rest;
    const double number = Numbers(lines, header.gap_word)(rest);
    const bool is_side =
        number >= 1 && number <= kLongestRasterSide && number == std::floor(number);
    if ((key == "ncols" || key == "nrows") && !is_side) {
      lines.refuse(std::format("{} is {}, but must be a whole number from 1 to {}", key,
                               number_text(number), kLongestRasterSide));
    }
    if (!header.numbers.emplace(key, number).second)
      lines.refuse(std::format("{} is given twice", key));
  }
  if (!header["ncols"] || !header["nrows"]) {
    lines.refuse("this is no GeoTIFF or PNG, and an ESRI ASCII grid starts with ncols and nrows");
  }
  return header;
}

Georeference place_of_ascii(const AsciiHeader& header, Extent extent) {
  const double across = header["cellsize"].value_or(header["dx"].value_or(0));
  const double down = header["cellsize"].value_or(header["dy"].value_or(0));
  if (across == 0 || down == 0) return {};
  const double left = header["xllcorner"].value_or(header["xllcenter"].value_or(0) - across / 2);
  const double foot = header["yllcorner"].value_or(header["yllcenter"].value_or(0) - down / 2);
  return {Georeference::Transform{left, across, 0, foot + down * extent.height, 0, -down}};
}

RasterHeader meaning_of(const AsciiHeader& header, const std::string& origin) {
  const auto side = [&](std::string_view key) { return static_cast<int>(header[key].value_or(0)); };
  const Extent extent = checked_raster_extent(side("ncols"), side("nrows"), origin);
  return {extent, place_of_ascii(header, extent), header.no_data()};
}

RasterHeader ascii_header(std::string_view text, const std::string& origin) {
  Lines lines(text, origin);
  std::optional<std::string_view> line;
  return meaning_of(read_header(lines, line), origin);
}

/// Whole numbers are compared exactly, since GDAL holds them as integers.
float ascii_height(double sample, double no_data) {
  const bool near = is_nearly(sample, no_data);
  return height_of(sample, near && (sample == no_data || sample != std::floor(sample) ||
                                    no_data != std::floor(no_data)));
}

void read_ascii_rows(std::string_view text, const std::string& origin, const RowSink& sink) {
  Lines lines(text, origin);
  std::optional<std::string_view> line;
  const AsciiHeader header = read_header(lines, line);
  const Extent extent = meaning_of(header, origin).extent;
  const double no_data = header.no_data();

  std::vector<float> row;
  int y = 0;
  const auto take = [&](double sample) {
    row.push_back(ascii_height(sample, no_data));
    if (std::ssize(row) < extent.width) return;
    if (y < extent.height) sink({row, y++});
    row.clear();
  };

  // Rows may wrap over several lines. Where most lines are whole rows, the first that is not is
  // the one to blame.
  Numbers number(lines, header.gap_word);
  std::int64_t heights = 0;
  int rows = 0;
  int whole_rows = 0;
  int last = lines.number();
  std::optional<std::pair<int, std::int64_t>> odd_row;
  for (; line && heights <= extent.cells(); line = lines.next()) {
    if (line->empty()) continue;
    std::int64_t count = 0;
    for (; !line->empty(); ++count) take(number(take_word(*line)));
    heights += count;
    ++rows;
    whole_rows += static_cast<int>(count == extent.width);
    last = lines.number();
    if (count != extent.width && !odd_row) odd_row = {last, count};
  }
  const bool fits = heights == extent.cells();
  if (odd_row && (fits ? rows == extent.height : 2 * whole_rows >= rows)) {
    lines.refuse_at(odd_row->first, std::format("this row has {} heights, but ncols is {}",
                                                odd_row->second, extent.width));
  }
  if (!fits) {
    lines.refuse_at(
        last, std::format("the grid has {} heights by this line, but {} columns by {} rows make {}",
                          heights, extent.width, extent.height, extent.cells()));
  }
}

}  // namespace

constexpr RasterFormat kAsciiGrid{"asc", ascii_header, read_ascii_rows};

}  // namespace hollow
