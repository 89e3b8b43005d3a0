#include "eyes_modes.hpp"

#include <format>
#include <map>
#include <numeric>
#include <print>
#include <utility>

#include "table.hpp"

#include "hollow/core/text.hpp"

namespace hollow::cli {
namespace {

std::string word(Met met) { return std::string(name_of(met)); }
std::string text_of(Spot spot) { return std::format("{},{}", spot.x, spot.y); }
std::string text_of(const Ray& ray) {
  return std::format("{:.2f} {}", ray.distance(), name_of(ray.met));
}
Spot spot_of(const Eye& eye) { return {cell_of(eye.x), cell_of(eye.y)}; }

int samples_of(const Fan& fan) {
  return std::accumulate(fan.begin(), fan.end(), 0,
                         [](int sum, const Ray& ray) { return sum + ray.samples; });
}

Json json_of(const Eye& eye, const Fan& fan) {
  Json rays;
  for (int ray = 0; ray < kRays; ++ray) {
    const Heading heading = heading_of(eye.heading + angle_of_ray(ray));
    rays.push_back({{"ray", ray},
                    {"angle", angle_of_ray(ray)},
                    {"heading", heading},
                    {"east", direction_of(heading).east / kDirectionUnit},
                    {"south", direction_of(heading).south / kDirectionUnit},
                    {"samples", fan[ray].samples},
                    {"distance", fan[ray].distance()},
                    {"code", fan[ray].met},
                    {"met", name_of(fan[ray].met)}});
  }
  return {{"rays", rays},
          {"samples", samples_of(fan)},
          {"most_samples", kRays * kSamplesPerCell * eye.sight}};
}

/// "rays 1 and 7, at 2.25".
std::string rays_at(const Fan& fan, const Ray& like) {
  std::vector<int> rays;
  for (int ray = 0; ray < kRays; ++ray) {
    if (fan[ray].samples == like.samples) rays.push_back(ray);
  }
  return std::format("ray{} {}, at {:.2f}", rays.size() > 1 ? "s" : "", joined(rays),
                     like.distance());
}

std::string why_of(const EyeBench& bench, Spot spot) {
  if (!bench.state().extent().contains(spot.x, spot.y)) return "off the grid";
  const Terrain terrain = bench.state().ground.terrain(spot.x, spot.y);
  const bool planted = bench.state().stand.species(spot.x, spot.y) != kBare;
  std::string beneath = terrain == Terrain::water ? "water" : "rock";
  if (terrain == Terrain::soil) beneath = planted ? "a plant" : "bare soil";
  if (bench.answer(spot.x, spot.y) == Met::creature) return "a creature hides " + beneath;
  const bool own = spot.x == cell_of(bench.eye().x) && spot.y == cell_of(bench.eye().y);
  if (own) return "the looker does not count, so " + beneath + " answers";
  if (terrain != Terrain::soil) return "the ground is " + beneath;
  return planted ? "a plant stands on soil" : "nothing stands on the soil";
}

char mark_of(Met met, std::string_view marks) { return marks[std::to_underlying(met)]; }

}  // namespace

Region cells_shown(const EyeBench& bench) {
  const Extent extent = bench.state().extent();
  const Spot looker = spot_of(bench.eye());
  if (std::max(extent.width, extent.height) <= 80) return extent.region();
  return Region::around(looker.x, looker.y, bench.eye().sight + 2).within(extent.region());
}

Json step_mode(const EyeBench& bench, int ray, bool print) {
  const Fan fan = bench.fan();
  Json result = json_of(bench.eye(), fan)["rays"][ray];
  Table table({"sample", "distance", "x", "y", "cell", "<finds"});
  for (int number = 1; const Sample& sample : bench.trace(ray)) {
    const double distance = number / double{kSamplesPerCell};
    result["steps"].push_back({{"sample", number},
                               {"distance", distance},
                               {"x", sample.x},
                               {"y", sample.y},
                               {"cell", {sample.cell.x, sample.cell.y}},
                               {"own", sample.own},
                               {"met", name_of(sample.answer)}});
    table.add({std::to_string(number++), std::format("{:.2f}", distance),
               std::format("{:.6f}", sample.x), std::format("{:.6f}", sample.y),
               text_of(sample.cell), sample.own ? "the looker's own cell" : word(sample.answer)});
  }
  if (!print) return result;
  std::println("Ray {} leaves at {} degrees, and moves {:.6f} east and {:.6f} south a cell.\n", ray,
               result["heading"].dump(), result["east"].get<double>(),
               result["south"].get<double>());
  table.print();
  std::println("\nThe caster answers {} (code {}).", text_of(fan[ray]),
               static_cast<int>(fan[ray].met));
  return result;
}

Json codes_mode(const EyeBench& bench, bool print) {
  const Extent extent = bench.state().extent();
  std::array<std::int64_t, 5> counts{};
  // The first cell of each sort, in order of its code.
  std::map<std::pair<Met, std::string>, Spot> sorts = {
      {{Met::rock, why_of(bench, {-1, 0})}, {-1, 0}}};
  std::array<bool, 256> seen{};
  const Spot looker = spot_of(bench.eye());
  extent.region().each([&](int x, int y) {
    const Met met = bench.answer(x, y);
    ++counts[std::to_underlying(met)];
    const int sort = static_cast<int>(met) +
                     8 * static_cast<int>(bench.state().ground.terrain(x, y)) +
                     (bench.state().stand.species(x, y) != kBare ? 32 : 0) +
                     (x == looker.x && y == looker.y ? 64 : 0);
    if (!std::exchange(seen[sort], true))
      sorts.emplace(std::pair(met, why_of(bench, {x, y})), Spot{x, y});
  });

  Json result;
  Table table({"cell", "code", "<answer", "standing g", "<why"});
  for (const auto& [sort, spot] : sorts) {
    const auto& [met, why] = sort;
    const double grams =
        extent.contains(spot.x, spot.y) ? bench.state().stand.mass(spot.x, spot.y).units() : 0;
    result["cells"].push_back({{"cell", {spot.x, spot.y}},
                               {"code", met},
                               {"met", name_of(met)},
                               {"grams", grams},
                               {"why", why}});
    table.add({text_of(spot), std::to_string(static_cast<int>(met)), word(met),
               std::format("{:.2f}", grams), why});
  }
  std::vector<std::string> totals;
  for (std::size_t code = 0; code < counts.size(); ++code) {
    result["counts"][name_of(static_cast<Met>(code))] = counts[code];
    totals.push_back(std::format("{} {}", counts[code], name_of(static_cast<Met>(code))));
  }
  if (!print) return result;
  table.print();
  std::println("\nA ray gets the code and never the grams.\nThe {} cells answer {}.",
               extent.cells(), joined(totals));
  return result;
}

Json fan_mode(const EyeBench& bench, bool print) {
  const Fan fan = bench.fan();
  Json result = json_of(bench.eye(), fan);
  if (!print) return result;
  Table table({"ray", "angle", "east", "south", "samples", "distance", "code", "<met"});
  for (const Json& ray : result["rays"]) {
    table.add({ray["ray"].dump(), std::format("{:+}", ray["angle"].get<int>()),
               std::format("{:.6f}", ray["east"].get<double>()),
               std::format("{:.6f}", ray["south"].get<double>()), ray["samples"].dump(),
               std::format("{:.2f}", ray["distance"].get<double>()), ray["code"].dump(),
               ray["met"]});
  }
  table.print();
  const auto [nearest, furthest] = std::ranges::minmax(fan, {}, &Ray::samples);
  std::println("\nNearest: {}. Furthest: {}.\nThe fan took {} samples of a possible {}.",
               rays_at(fan, nearest), rays_at(fan, furthest), samples_of(fan),
               result["most_samples"].dump());
  return result;
}

Json map_mode(const EyeBench& bench, bool print) {
  const Fan fan = bench.fan();
  std::map<std::pair<int, int>, char> entered;
  for (int ray = 0; ray < kRays; ++ray) {
    for (const Sample& sample : bench.trace(ray)) {
      if (sample.own || !bench.state().extent().contains(sample.cell.x, sample.cell.y)) continue;
      entered[{sample.cell.x, sample.cell.y}] = mark_of(sample.answer, ":PCWR");
    }
  }
  const Region shown = cells_shown(bench);
  std::vector<std::string> rows(shown.bottom - shown.top);
  shown.each([&](int x, int y) {
    const auto found = entered.find({x, y});
    rows[y - shown.top] +=
        found != entered.end() ? found->second : mark_of(bench.answer(x, y), ".oc~#");
  });
  const Spot looker = spot_of(bench.eye());
  rows[looker.y - shown.top][looker.x - shown.left] = '@';
  const auto passed =
      std::ranges::count_if(entered, [](const auto& cell) { return cell.second == ':'; });

  Json result = json_of(bench.eye(), fan);
  result.update({{"map", rows},
                 {"corner", {shown.left, shown.top}},
                 {"entered", entered.size()},
                 {"passed", passed},
                 {"stopped", std::ssize(entered) - passed}});
  if (!print) return result;
  if (shown.left > 0 || shown.top > 0)
    std::println("The top left cell is {},{}.\n", shown.left, shown.top);
  std::println("    {}\n", joined(rows, "\n    "));
  std::println(
      "@ looker   : passed through   P C W R a hit, by its code   o c unseen plants and creatures\n"
      "The fan enters {} of the {} cells: it passes through {}, its own aside, and stops in {}.",
      entered.size(), bench.state().extent().cells(), passed, std::ssize(entered) - passed);
  return result;
}

Json blind_mode(const EyeBench& bench, bool print) {
  const Fan normal = bench.fan();
  const Fan blind = bench.fan(true);
  Json result = json_of(bench.eye(), blind);
  result["normal"] = json_of(bench.eye(), normal);
  if (!print) return result;
  Table table({"ray", "angle", "<normal", "<blind"});
  for (int ray = 0; ray < kRays; ++ray) {
    table.add({std::to_string(ray), std::format("{:+}", angle_of_ray(ray)), text_of(normal[ray]),
               text_of(blind[ray])});
  }
  table.add({"samples", "", std::to_string(samples_of(normal)), std::to_string(samples_of(blind))});
  table.print();
  const Spot looker = spot_of(bench.eye());
  const Met underfoot = bench.answer(looker.x, looker.y);
  std::println(
      "\nWith the fault, the looker's own cell can stop a ray. It answers {}{}.",
      name_of(underfoot),
      underfoot == Met::nothing ? ", so the fault does not show here; stand on a plant" : "");
  return result;
}

}  // namespace hollow::cli
