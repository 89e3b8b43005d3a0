#include "hollow/lab/runs/report.hpp"

#include <format>

#include "hollow/io/base64.hpp"
#include "hollow/io/jpeg_file.hpp"
#include "hollow/io/scenario/scenario_text.hpp"
#include "hollow/lab/runs/chronicle.hpp"
#include "hollow/lab/runs/run_folder.hpp"

namespace hollow {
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

std::string run_report(const World& world, const Json& summary, const Canvas& picture,
                       const Path& folder) {
  return report_page({{"of", "run"},
                      {"name", std::filesystem::canonical(folder).filename().string()},
                      {"seed", summary["seed"].dump()},
                      {"branch", std::filesystem::exists(folder / kOriginFile)},
                      {"summary", summary},
                      {"cast", cast_of(world.parameters())},
                      {"chronicle", Chronicle(folder).json(world.tick())},
                      {"events", events_of(world.scenario())},
                      {"scenario", scenario_text(portable(world.scenario()))},
                      {"picture", "data:image/jpeg;base64," + base64_of(jpeg_of(picture))}});
}

}  // namespace hollow
