#include "hollow/io/scenario/map_file.hpp"

#include <format>
#include <vector>

#include "hollow/io/lines.hpp"

namespace hollow {

Survey parse_map(std::string_view text, const std::string& origin) {
  Lines lines(text, origin);
  std::vector<std::string_view> rows;
  int gap = 0;
  while (const auto line = lines.next()) {
    if (line->empty()) {
      if (!rows.empty() && gap == 0) gap = lines.number();
      continue;
    }
    if (gap != 0) lines.refuse_at(gap, "a blank line splits the map in two");
    if (const std::size_t bad = line->find_first_not_of("#~.o"); bad != std::string_view::npos) {
      const bool printable = (*line)[bad] >= ' ' && (*line)[bad] <= '~';
      lines.refuse(std::format(
          "cell {} is {}, but must be # (rock), ~ (water), . (soil) or o (a plant)", bad + 1,
          printable ? std::format("'{}'", (*line)[bad]) : "not a plain character"));
    }
    if (!rows.empty() && line->size() != rows.front().size()) {
      lines.refuse(std::format("this row has {} cells, but the first has {}", line->size(),
                               rows.front().size()));
    }
    if (rows.size() == kLongestSide)
      lines.refuse(std::format("a map has at most {} rows", kLongestSide));
    rows.push_back(*line);
  }
  if (rows.empty()) lines.refuse("the map is empty");

  const Extent extent = checked_extent(std::ssize(rows.front()), std::ssize(rows), origin);
  Survey survey{.map = Grid<Terrain>(extent), .plants = Mask(extent)};
  extent.region().each([&](int x, int y) {
    const char mark = rows[y][x];
    if (mark != '#') survey.map(x, y) = mark == '~' ? Terrain::water : Terrain::soil;
    survey.plants(x, y) = static_cast<std::uint8_t>(mark == 'o');
  });
  return survey;
}

}  // namespace hollow
