#include "hollow/lab/runs/report.hpp"

#include <format>

#include "hollow/io/base64.hpp"
#include "hollow/io/jpeg_file.hpp"
#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/lab/runs/chronicle.hpp"
#include "hollow/lab/runs/field_guide.hpp"
#include "hollow/lab/runs/portraits.hpp"
#include "hollow/lab/runs/run_folder.hpp"

namespace hollow {
namespace {

Json nature_with_guides(World& world, std::string_view species_table) {
  const std::map<std::string, Features> recorded = last_features(species_table);
  Json nature = nature_json(world, world);
  for (Json& species : nature["species"])
    species["guide"] = guide_json(world, species["number"].get<std::int64_t>(), recorded);
  return nature;
}

}  // namespace

std::string report_page(const Json& data) {
  // With no "<" in it, no name can end the element that holds it.
  std::string text;
  for (const char letter : json_text(data)) {
    if (letter == '<') {
      text += "\\u003c";
    } else {
      text += letter;
    }
  }
  return std::format(
      R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>The Hollow</title><link rel="icon" href="data:,"><style>{}</style></head>
<body><noscript>This report draws itself with JavaScript.</noscript>
<script id="data" type="application/json">{}</script>
<script>{}</script></body></html>
)",
      page_file("report.css").value_or(""), text, page_file("report.js").value_or(""));
}

std::string run_report(World& world, const Json& summary, const Canvas& picture,
                       const Path& folder) {
  const Json chronicle = Chronicle(folder).json(world.tick());
  return report_page(
      {{"of", "run"},
       {"name", std::filesystem::canonical(folder).filename().string()},
       {"seed", summary["seed"].dump()},
       {"branch", std::filesystem::exists(folder / kOriginFile)},
       {"summary", summary},
       {"cast", cast_of(world.parameters())},
       {"chronicle", chronicle},
       {"nature", nature_with_guides(world, chronicle["species"].get<std::string>())},
       {"scatter", world.state().taxonomy.taxa.empty() ? Json() : scatter_json(world)},
       {"events", events_of(world.scenario())},
       {"scenario", scenario_text(portable(world.scenario()))},
       {"picture", "data:image/jpeg;base64," + base64_of(jpeg_of(picture))}});
}

}  // namespace hollow
