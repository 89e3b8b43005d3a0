
#include <cmath>
#include <format>
#include <print>

#include "commands.hpp"
#include "counted.hpp"
#include "hollow/core/error.hpp"
#include "hollow/io/png_file.hpp"
#include "hollow/lab/benches/plant_bench.hpp"
#include "hollow/render/plant_sheets.hpp"
#include "table.hpp"

namespace hollow::cli {
namespace {

void read_species(const PlantCommand& command, PlantBench& bench) {
  if (!command.species) return;
  const std::vector<Species> rows = load_scenario(command.scenario).parameters.plants.species;
  const Species& species = rows[row_of(rows, *command.species)];
  bench.rates = {species.share, species.thirst, species.upkeep};
  bench.form = species.form();
  bench.mass = Energy::of(species.seed_mass);
}

PlantBench bench_of(const PlantCommand& command) {
  PlantBench bench;
  read_species(command, bench);
  const auto read_amount = []<class Substance>(Substance& amount, const char* option,
                                               const Typed& typed) {
    if (const auto units = number_of<double>(option, typed, 0, kMostAmount))
      amount = Substance::of(*units);
  };
  read_amount(bench.offer.light, "--light", command.light);
  read_amount(bench.offer.water, "--water", command.water);
  read_amount(bench.mass, "--mass", command.mass);
  read_into(&bench.rates.share, "--catch", command.crown, between(0, 1));
  read_into(&bench.rates.thirst, "--thirst", command.thirst, between(0, kMostAmount));
  read_into(&bench.rates.upkeep, "--upkeep", command.upkeep, between(0, 1));
  read_into(&bench.ticks, "--ticks", command.ticks, between(0, 1e8));
  read_into(&bench.every, "--every", command.every, between(1, 1e8));
  read_into(&bench.settle, "--settle", command.settle, between(0, kMostAmount));

  const auto share = number_of<double>("--share", command.share, 0, 1);
  if (command.mode == "runaway") {
    bench.runaway = share.value_or(kRunawayShare);
  } else if (share) {
    if (command.crown && *share != bench.rates.share)
      throw InputError("--catch and --share both give the crown share; keep one");
    bench.rates.share = *share;
  }

  Form& form = bench.form;
  read_into(&form.turn, "--turn", command.turn, between(0, 180));
  read_into(&form.segment_mass, "--segment-mass", command.segment_mass, between(1e-6, kMostAmount));
  if (command.grammar) {
    form.grammar = *command.grammar;
    form.generations = 4;
  }
  read_into(&form.generations, "--generations", command.generations, between(0, kMostGenerations));
  form.check("--grammar");
  return bench;
}

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json rows_of(const PlantBench& bench, const PlantRecord& record) {
  Json rows = Json::array();
  for (const PlantTick& now : record.rows) {
    Json row = {{"tick", now.tick}};
    if (bench.runaway) row["share"] = now.share;
    row.update({{"caught", now.budget.caught.units()},
                {"drawn", now.budget.drawn.units()},
                {"paid", now.budget.paid.units()},
                {"grown", now.budget.grown().units()},
                {"mass", now.mass.units()}});
    if (bench.runaway)
      row["of_light"] = now.budget.caught.quanta / std::max(bench.offer.light.quanta, 1.0);
    rows.push_back(std::move(row));
  }
  return rows;
}

Json forms_of(const Form& form, const PlantRecord& record) {
  Json forms = Json::array();
  for (const PlantTick& now : record.forms) {
    const int generation = generation_at(form.costs(), now.mass.units());
    const std::vector<Segment> segments = form.segments(generation);
    const Bounds bounds = bounds_of(segments);
    forms.push_back({{"generation", generation},
                     {"tick", now.tick},
                     {"mass", now.mass.units()},
                     {"cost", form.cost(generation)},
                     {"segments", segments.size()},
                     {"width", std::lround(kSegmentPixels * bounds.width())},
                     {"height", std::lround(kSegmentPixels * bounds.height())},
                     {"digest", form_frame(form, generation).digest()}});
  }
  return forms;
}

/// Prints an array of objects, one to a row, with the units of the columns that have them.
void print_rows(const Json& rows) {
  if (rows.empty()) return;
  const Json units = {{"caught", "energy"}, {"drawn", "water"}, {"paid", "energy"},
                      {"grown", "g"},       {"mass", "g"},      {"cost", "g"},
                      {"width", "px"},      {"height", "px"}};
  std::vector<std::string> names;
  std::vector<std::string> under;
  for (const auto& [name, value] : rows.front().items()) {
    names.push_back(name == "of_light" ? "of light" : name);
    under.push_back(units.value(name, ""));
  }
  Table table(names);
  table.add(under);
  for (const Json& row : rows) {
    std::vector<std::string> cells;
    for (const Json& value : row) {
      cells.push_back(value.is_number_float() ? std::format("{:.4f}", value.get<double>())
                                              : value.dump());
      std::erase(cells.back(), '"');
    }
    table.add(cells);
  }
  table.print();
}

void print_forecast(const PlantBench& bench) {
  const double light = bench.offer.light.units();
  const double water = bench.offer.water.units();
  const double share = bench.share_at(bench.mass);
  const double wanted = light * share * bench.rates.thirst;
  const double income = bench.budget_at(bench.mass).caught.units();
  std::println("Light {:g}, water {:g}, crown share {}, thirst {:g}, upkeep {:g}, mass {:g} g\n",
               light, water,
               bench.runaway ? std::format("{:g} a gram (a fault)", *bench.runaway)
                             : std::format("{:g}", share),
               bench.rates.thirst, bench.rates.upkeep, bench.mass.units());
  Table table({"<Before the first tick", "", "<"});
  table.add(
      {"income", std::format("{:.4f}", income),
       std::format("min({:g} x {:g}, {:g} / {:g})", light, share, water, bench.rates.thirst)});
  table.add({"water wanted", std::format("{:.4f}", wanted),
             std::format("{:g} x {:g} x {:g}, so {} is the limit", light, share, bench.rates.thirst,
                         wanted > water ? "water" : "light")});
  const std::optional<double> ceiling = bench.ceiling();
  if (!ceiling) {
    table.add({"ceiling", "none",
               bench.rates.upkeep == 0 ? "there is no ceiling: mass costs no upkeep"
                                       : "there is no ceiling: nothing caps the income"});
  } else if (!bench.runaway) {
    table.add({"ceiling", std::format("{:.4f}", *ceiling),
               std::format("grams: {:g} / {:g}", income, bench.rates.upkeep)});
  } else {
    table.add({"ceiling", std::format("{:.4f}", *ceiling),
               *ceiling > 0
                   ? std::format("grams: {:g} / {:g} / {:g}, since only water caps the income",
                                 water, bench.rates.thirst, bench.rates.upkeep)
                   : "grams: no gram earns more than it costs"});
  }
  table.print();
  std::println("");
}

int highest_affordable(const PlantBench& bench, const PlantRecord& record) {
  const double reached = std::max(bench.mass, record.forms.back().mass).units();
  const std::optional<double> ceiling = bench.ceiling();
  // A plant growing toward its ceiling never reaches it.
  return ceiling ? generation_at(bench.form.costs(), std::max(reached, std::nextafter(*ceiling, 0)))
                 : bench.form.generations;
}

void print_form_limit(const PlantBench& bench, const PlantRecord& record) {
  const int next = highest_affordable(bench, record) + 1;
  const std::optional<double> ceiling = bench.ceiling();
  if (next > bench.form.generations || !ceiling) {
    std::println("Generation {} is the highest that is drawn.", bench.form.generations);
  } else {
    std::println(
        "Generation {} costs {:g} g, {} the ceiling of {:.4f} g, so the plant never affords it.",
        next, bench.form.cost(next), bench.form.cost(next) > *ceiling ? "above" : "all of",
        *ceiling);
  }
}

void print_ending(const PlantBench& bench, const PlantRecord& record) {
  if (record.share_passed)
    std::println("The share passes 1 on tick {}: the crown claims more light than lands.",
                 *record.share_passed);
  if (record.stall) {
    std::println("Stall at tick {}, at {:.4f} g: the first tick with a change under {:g} g.",
                 record.stall->tick, record.stall->mass.units(), bench.settle);
  } else {
    std::println("No stall within {}: every tick changed the mass by {:g} g or more.",
                 counted(bench.ticks, "tick"), bench.settle);
  }
}

}  // namespace

Status plant(const PlantCommand& command) {
  check_png_name("--shot", command.shot);
  const PlantBench bench = bench_of(command);
  const PlantRecord record = run_bench(bench);
  const bool form = command.mode == "form";
  if (command.shot) {
    const double reached = record.rows.empty() ? 0 : record.rows.back().mass.units();
    write_png(*command.shot,
              form ? form_sheet(bench.form, highest_affordable(bench, record))
                   : budget_sheet([&](Energy mass) { return bench.budget_at(mass); },
                                  std::max(reached, bench.mass.units()), bench.ceiling()));
  }

  Json result = {{"model", kModelVersion},
                 {"income", bench.budget_at(bench.mass).caught.units()},
                 {"ceiling", or_null(bench.ceiling())},
                 {"stall_tick", record.stall ? Json(record.stall->tick) : Json()},
                 {"stall_mass", record.stall ? Json(record.stall->mass.units()) : Json()},
                 {"rows", rows_of(bench, record)}};
  if (bench.runaway) result["share_passed_tick"] = or_null(record.share_passed);
  if (form) result["forms"] = forms_of(bench.form, record);
  if (command.json) return print_json(result);

  print_forecast(bench);
  print_rows(result[form ? "forms" : "rows"]);
  std::println("");
  if (form) print_form_limit(bench, record);
  print_ending(bench, record);
  return kDone;
}

}  // namespace hollow::cli
