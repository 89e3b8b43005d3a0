#include "hollow/lab/runs/portraits.hpp"

#include <algorithm>
#include <cmath>

#include "hollow/core/words.hpp"
#include "hollow/render/palette.hpp"

namespace hollow {
namespace {

/// A quoted field keeps its quotes.
std::vector<std::string_view> fields_in(std::string_view row) {
  std::vector<std::string_view> fields;
  bool quoted = false;
  for (std::size_t start = 0, end = 0; end <= row.size(); ++end) {
    if (end < row.size() && row[end] == '"') quoted = !quoted;
    if (end < row.size() && (quoted || row[end] != ',')) continue;
    fields.push_back(row.substr(start, end - start));
    start = end + 1;
  }
  return fields;
}

}  // namespace

Json figure_json(int figure) {
  const auto brief = [](float number) { return std::round(1000.0 * number) / 1000; };
  const auto end = [&](Point point, float radius) {
    return Json{brief(point.x), brief(point.y), brief(radius)};
  };
  Json limbs = Json::array();
  for (const auto& [stroke, tone] : figure_of(figure)) {
    limbs.push_back({{"from", end(stroke.from, stroke.from_radius)},
                     {"to", end(stroke.to, stroke.to_radius)},
                     {"tone", brief(tone)}});
  }
  return limbs;
}

Json portrait_json(const Likeness& likeness) {
  return {{"limbs", figure_json(likeness.figure)},
          {"coat", colour_text(likeness.coat)},
          {"length", likeness.length}};
}

std::map<std::string, Features> last_features(std::string_view table) {
  std::map<std::string, Features> all;
  const std::vector<std::string_view> rows = words_in(table, "\r\n");
  if (rows.empty()) return all;
  const std::vector<std::string_view> header = fields_in(rows.front());
  for (const std::string_view row : rows | std::views::drop(1) | std::views::reverse) {
    const std::vector<std::string_view> fields = fields_in(row);
    const auto field = [&](std::string_view column) {
      const std::size_t place = std::ranges::find(header, column) - header.begin();
      return std::string(place < fields.size() ? fields[place] : "");
    };
    if (all.contains(field("species"))) continue;
    all.emplace(field("species"), Features::from([&](std::string_view trait) {
                  const Json mean =
                      Json::parse(field(std::string(trait) + ".mean"), nullptr, false);
                  return mean.is_number() ? std::optional(mean.get<double>()) : std::nullopt;
                }));
  }
  return all;
}

}  // namespace hollow
