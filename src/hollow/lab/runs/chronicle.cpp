#include "hollow/lab/runs/chronicle.hpp"

#include <algorithm>
#include <fstream>

#include "hollow/lab/runs/run_folder.hpp"
#include "hollow/lab/runs/table_log.hpp"
#include "hollow/render/palette.hpp"
#include "hollow/world/measure/sample.hpp"

namespace hollow {

std::string TableSample::text(std::int64_t until, const TableSample* leader) {
  const auto unwanted = [&](const std::string& rows) {
    return leader != nullptr && !leader->has(tick_of_row(rows));
  };
  std::ifstream lines(path_, std::ios::binary);
  lines.seekg(read_);
  // A last line with no end is still being written.
  for (std::string line; std::getline(lines, line) && !lines.eof() && tick_of_row(line) <= until;) {
    read_ += static_cast<std::streamoff>(line.size() + 1);
    if (header_.empty() || !unwanted(line)) add(line + '\n');
  }
  std::erase_if(kept_, unwanted);
  std::string text = header_;
  for (const std::string& rows : kept_) text += rows;
  return text + latest_;
}

bool TableSample::has(std::int64_t tick) const {
  return tick == tick_of_row(latest_) || std::ranges::binary_search(kept_, tick, {}, tick_of_row);
}

void TableSample::add(const std::string& line) {
  if (header_.empty()) {
    header_ = line;
    return;
  }
  if (!latest_.empty() && !latest_.starts_with(line.substr(0, line.find(',') + 1))) {
    if (ticks_++ % stride_ == 0) kept_.push_back(latest_);
    latest_.clear();
  }
  latest_ += line;
  if (kept_.size() <= most_) return;
  for (std::size_t place = 1; 2 * place < kept_.size(); ++place)
    kept_[place].swap(kept_[2 * place]);
  kept_.resize((kept_.size() + 1) / 2);
  stride_ *= 2;
}

Chronicle::Chronicle(const Path& folder)
    : census_(folder / kCensusFile, 720),
      lineages_(folder / kLineagesFile),
      species_(folder / kSpeciesFile, 360) {}

Json cast_of(const Parameters& parameters) {
  Json cast = {
      {"year", parameters.climate.year}, {"species", Json::array()}, {"kinds", Json::array()}};
  for (const Species& row : parameters.plants.species)
    cast["species"].push_back(
        {{"name", row.name}, {"colour", colour_text(colour_named(row.colour))}});
  for (const Kind& row : parameters.kinds)
    cast["kinds"].push_back(
        {{"name", row.name}, {"colour", colour_text(colour_named(row.colour))}});
  // A page opens on the first, and the generation is only a count.
  const Census nobody = census_of_nobody(parameters);
  std::vector<std::string_view> traits = trait_names(nobody.kinds);
  if (!traits.empty()) std::ranges::rotate(traits, traits.begin() + 1);
  cast["traits"] = {{"kinds", traits}, {"species", trait_names(nobody.species)}};
  const Schema schema = schema_of(parameters);
  cast["traits"]["inherited"] = inherited_traits(schema);
  cast["senses"] = schema.sense_names();
  cast["actions"] = schema.action_names();
  cast["names_species"] = schema.species_column >= 0;
  cast["causes"] = kCauseNames;
  return cast;
}

Json events_of(const Scenario& scenario) {
  Json events = Json::array();
  for (const int place : scenario.timetable()) {
    Event event = scenario.events[place];
    Json& keys = events.emplace_back();
    for (const Setting& setting : event.settings()) {
      const std::optional<Value> value = value_of(setting);
      if (value && event.reads(setting.name) && setting.name != "year" && setting.name != "by" &&
          *value != Value(""))
        keys[setting.name] = json_of(*value);
    }
    keys["tick"] = event.when(scenario.parameters);
    // As text, since a page's numbers cannot hold every seed.
    if (event.value) {
      const auto* text = std::get_if<std::string>(&*event.value);
      keys["value"] = text != nullptr ? *text : spelled(*event.value);
    }
    const Extent extent = scenario.extent();
    if (const auto [left, top, right, bottom] = event.region(extent);
        right - left < extent.width || bottom - top < extent.height)
      keys["region"] = {{"x", left}, {"y", top}, {"width", right - left}, {"height", bottom - top}};
  }
  return events;
}

Json json_of(const Value& value) {
  return std::visit([](const auto& held) { return Json(held); }, value);
}

}  // namespace hollow
