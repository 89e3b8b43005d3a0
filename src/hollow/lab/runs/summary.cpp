#include "hollow/lab/runs/summary.hpp"

#include "hollow/core/version.hpp"
#include "hollow/lab/runs/natural_history.hpp"

namespace hollow {
namespace {

void add_populations(const std::vector<Population>& populations, const char* sort, Json& summary) {
  summary[sort] = summary["births"][sort] = summary["deaths"][sort] = Json::object();
  for (const Population& population : populations) {
    summary[sort][population.name] = population.living;
    summary["births"][sort][population.name] = population.vitals.births;
    for (std::size_t cause = 0; cause < kCauseNames.size(); ++cause) {
      summary["deaths"][sort][population.name][kCauseNames[cause]] =
          population.vitals.deaths[cause];
    }
    if (const auto tick = population.extinct_at()) {
      summary["extinctions"].push_back({{"of", sort},
                                        {"name", population.name},
                                        {"tick", *tick},
                                        {"cause", name_of(population.vitals.latest_cause())}});
    }
  }
}

}  // namespace

Json books_of(const Census& census) {
  Json books;
  for (const Balance& balance : census.books) {
    Json& book = books[name_of(balance.book)];
    book["opening"] = units_of(balance.opening);
    for (std::size_t line = 0; line < census.flow_names.size(); ++line) {
      const FlowName& flow = census.flow_names[line];
      if (flow.book == balance.book)
        book[flow.way == Way::in ? "in" : "out"][flow.name] = units_of(census.flows.lines[line]);
    }
    book["closing"] = units_of(balance.closing);
    book["residual"] = units_of(balance.residual());
  }
  return books;
}

Json summary_of(const World& world, const Census& census, const Effort& effort) {
  const State& state = world.state();
  Json summary = {
      {"release", release_name()},
      {"model", kModelVersion},
      {"seed", world.scenario().parameters.world.seed},
      {"tick", state.tick},
      {"years", static_cast<double>(state.tick) / world.parameters().climate.year},
      {"finished", state.tick >= world.parameters().last_tick()},
      {"digest", world.digest()},
      {"repeats", world.scenario()
                      .provenance.repeats()
                      .transform([](bool so) { return Json(so); })
                      .value_or(Json())},
      {"seconds", effort.seconds},
      {"threads", world.workers().threads()},
      {"simd", world.simd().name()},
      {"creature_ticks", state.creature_ticks},
      {"cell_ticks", state.tick * state.extent().cells()},
      {"timed",
       {{"ticks", state.tick - effort.first_tick},
        {"creature_ticks", state.creature_ticks - effort.first_creature_ticks}}},
      {"width", state.extent().width},
      {"height", state.extent().height},
      {"ground",
       {{"soil", census.cells(Terrain::soil)},
        {"water", census.cells(Terrain::water)},
        {"rock", census.cells(Terrain::rock)}}},
      {"cover", census.cover()},
      {"plants", nullptr},
      {"creatures", nullptr},
      {"births", nullptr},
      {"deaths", nullptr},
      {"extinctions", Json::array()},
      {"books", books_of(census)},
  };
  add_populations(census.species, "plants", summary);
  add_populations(census.kinds, "creatures", summary);
  for (const Population& kind : census.kinds) {
    for (const Moments& trait : kind.traits)
      summary["traits"][kind.name][trait.name()] = {{"mean", trait.mean()},
                                                    {"sd", trait.deviation()}};
    Json& largest = summary["lineages"][kind.name] = Json::object();
    for (const Lineage& lineage :
         std::span(kind.lineages).first(std::min<std::size_t>(kind.lineages.size(), 20))) {
      largest[lineage_name(lineage.founder)] = lineage.living;
    }
  }
  summary["creature_species"] = living_species_json(census, world.parameters());
  summary["species_history"] = all_species_json(world);
  const PhaseSeconds seconds = world.phase_seconds();
  for (std::size_t phase = 0; phase < seconds.size(); ++phase)
    summary["phases"][kPhaseNames[phase]] = seconds[phase];
  for (const auto& [name, spent] : world.process_seconds()) summary["phases"][name] = spent;
  summary["phases"]["census"] = effort.census_seconds;
  summary["phases"]["saving"] = effort.saving_seconds;
  return summary;
}

}  // namespace hollow
