#include "hollow/world/scenario/idle_settings.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "hollow/ground/fire.hpp"
#include "hollow/world/process.hpp"

namespace hollow {
namespace {

using enum Idleness::Sort;

bool among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::contains(names, name);
}

/// Asks of one key whether it can act under one set of parameters.
class Inquiry {
 public:
  using Answer = std::optional<Idleness>;

  Inquiry(std::string_view key, const Scenario& scenario, const State* state,
          const Parameters& parameters)
      : key_(key),
        table_(key.substr(0, key.rfind('.') + 1)),
        name_(key.substr(table_.size())),
        scenario_(scenario),
        state_(state),
        parameters_(parameters) {}

  [[nodiscard]] Answer answer() const {
    if (Answer unused = of_declaration()) return unused;
    for (const Kind& kind : parameters_.kinds) {
      if (table_ == "kinds." + kind.name + ".")
        return of_row(kind).or_else([&] { return of(kind); });
    }
    for (const Species& species : parameters_.plants.species) {
      if (table_ == "species." + species.name + ".")
        return of_row(species).or_else([&] { return of(species); });
    }
    return of_land().or_else([&] { return of_rates(); });
  }

 private:
  [[nodiscard]] Idleness because(Idleness::Sort sort, std::string cause,
                                 std::string_view is) const {
    std::string message =
        std::format("{} has no effect, since {}{}{}", key_, cause, cause.empty() ? "" : " ", is);
    return {sort, std::move(cause), std::move(message)};
  }

  [[nodiscard]] Answer needs(std::string cause, double value) const {
    return value == 0 ? Answer(because(switched_off, std::move(cause), "is 0")) : std::nullopt;
  }

  [[nodiscard]] bool comes(const auto& wanted) const {
    return std::ranges::any_of(scenario_.events, [&](const Event& event) {
      return (state_ == nullptr || event.when(parameters_) > state_->tick) && wanted(event);
    });
  }

  [[nodiscard]] bool is_added(const Kind& kind) const {
    return comes(
        [&](const Event& one) { return one.type == EventType::add && one.kind == kind.name; });
  }

  [[nodiscard]] bool is_added(const Species& species) const {
    return comes([&](const Event& one) {
      return one.type == EventType::add && one.species == species.name;
    });
  }

  [[nodiscard]] bool map_draws_plants() const {
    return scenario_.survey && std::ranges::contains(scenario_.survey->plants, 1);
  }

  [[nodiscard]] bool lives(const Kind& kind) const {
    return is_added(kind) ||
           (state_ != nullptr
                ? state_->accounts.kinds[&kind - parameters_.kinds.data()].living() > 0
                : kind.founders.value_or(static_cast<int>(kind.density > 0)) > 0);
  }

  [[nodiscard]] bool lives(const Species& species) const {
    // Seeds may outlast the last plant.
    return is_added(species) ||
           (state_ != nullptr
                ? state_->accounts.species[&species - parameters_.plants.species.data()].births > 0
                : species.founders.value_or(static_cast<int>(species.density > 0)) > 0);
  }

  [[nodiscard]] Answer needs_eaters_of(Diet diet) const {
    const auto eats = [&](const Kind& kind) {
      return (kind.diet == diet || (diet == Diet::creatures && Anatomy(kind).has("strike"))) &&
             lives(kind);
    };
    if (std::ranges::any_of(parameters_.kinds, eats)) return std::nullopt;
    return because(
        waiting, "",
        std::format("nothing in the valley eats {}", kDietNames[std::to_underlying(diet)]));
  }

  [[nodiscard]] Answer of_declaration() const {
    if (name_ == "like") return std::nullopt;
    Parameters copy = parameters_;
    const Setting setting = setting_of(copy, key_);
    if (setting.owner.empty() ||
        is_in_use(setting, key_.substr(0, table_.size() - 1), parameters_, schema_of(parameters_)))
      return std::nullopt;
    if (std::ranges::contains(declared_processes(), setting.owner, &Declaration::name)) {
      return because(switched_off, "world.processes", std::format("lacks \"{}\"", setting.owner));
    }
    return because(
        switched_off, "",
        std::format("{} {}", table_.starts_with("kinds.") ? "the kind has no" : "no kind has",
                    setting.owner));
  }

  [[nodiscard]] bool starts_fires() const {
    return std::ranges::contains(scenario_.events, EventType::fire, &Event::type);
  }

  [[nodiscard]] Answer of_row(const auto& row) const {
    if (name_ == "density" && row.founders)
      return because(overruled, table_ + "founders", "gives the number of founders");
    if (among(name_, {"founders", "density"}) || lives(row)) return std::nullopt;
    if (state_ != nullptr)
      return because(waiting, "", "none of that name is alive and no event adds any");
    return because(waiting, table_ + (row.founders ? "founders" : "density"),
                   "is 0 and no event adds any");
  }

  [[nodiscard]] Answer of(const Kind& kind) const {
    const bool stocked = std::ranges::contains(scenario_.stocked, kind.name);
    if (name_ == "instinct" && kind.has_genomes())
      return because(overruled, table_ + (stocked ? "stock" : "genomes"),
                     "gives the founders' brains");
    if (among(name_, {"genomes", "genomes_row"}) && stocked)
      return because(overruled, table_ + "stock", "gives the founders");
    if (name_ == "stock_size" && !stocked)
      return because(overruled, table_ + "stock", "is not given");
    if (name_ == "genomes_row" && !kind.has_genomes())
      return because(overruled, table_ + "genomes", "is not given");
    const Anatomy anatomy(kind);
    if (kind.diet == Diet::plants
            ? !anatomy.has("strike") &&
                  among(name_, {"prey", "reach", "yield", "rest_after_kill", "rest_after_miss"})
            : among(name_, {"bite", "gut"})) {
      return because(overruled, table_ + "diet",
                     std::format("is \"{}\"", kDietNames[std::to_underlying(kind.diet)]));
    }
    if (among(name_, {"mate_reach", "mate_gap", "mate_hue", "breeds_alone"}) &&
        kind.reproduction == Reproduction::asexual)
      return because(overruled, table_ + "reproduction", "is \"asexual\"");
    if (name_ == "mate_hue" && !kind.mate_gap)
      return because(overruled, table_ + "mate_gap", "is not given");
    for (const auto& [key, needed, list] : {std::tuple("seeing_cost", "fan", "senses"),
                                            {"smell", "smell", "senses"},
                                            {"turn", "turn", "actions"},
                                            {"bite_cost", "bite", "actions"}}) {
      if (name_ == key && !anatomy.has(needed))
        return because(switched_off, table_ + list, std::format("lacks \"{}\"", needed));
    }
    if (name_ == "thinking_cost" && kind.controller == Driver::rule)
      return because(switched_off, table_ + "controller", "is \"rule\"");
    if (name_ == "founder_store" && state_ != nullptr && !is_added(kind))
      return because(waiting, "", "the founders are past and no event adds more");
    if (among(name_, {"frailty", "escape"})) return needs_eaters_of(Diet::creatures);
    if (name_ == "brain_step" && kind.brain_mutation == 0)
      return needs(table_ + "brain_mutation", 0);
    if (among(name_, {"brain_mutation", "brain_step", "body_mutation"}))
      return needs("world.mutation", parameters_.world.mutation);
    return std::nullopt;
  }

  [[nodiscard]] Answer of(const Species& species) const {
    if (name_ == "density" && species.density > 0 && map_draws_plants())
      return because(overruled, "world.map", "draws the plants");
    if (name_ == "nourishment") return needs_eaters_of(Diet::plants);
    if (name_ == "dispersal") return needs(table_ + "seeding", species.seeding);
    if (name_ == "flavour_mutation" && !species.flavour)
      return because(overruled, table_ + "flavour", "is not given");
    if (among(name_, {"mutation", "flavour_mutation"}))
      return needs("world.mutation", parameters_.world.mutation);
    return std::nullopt;
  }

  [[nodiscard]] Answer of_land() const {
    const WorldParameters& world = parameters_.world;
    const RunParameters& run = parameters_.run;
    if (among(key_, {"terrain.hills", "terrain.ponds"}) && !world.map.empty())
      return because(overruled, "world.map", "draws the land");
    if (key_ == "terrain.hills" && !world.elevation.empty())
      return because(overruled, "world.elevation", "gives the hills");
    if (key_ == "run.years" && run.ticks)
      return because(overruled, "run.ticks", "gives the length");
    if (key_ == "run.ticks" && !run.ticks)
      return because(overruled, "run.years", "gives the length");
    if (key_ == "run.follow_every" && !run.follow)
      return because(overruled, "run.follow", "is not given");
    if (key_ == "plants.founder_size" && state_ != nullptr && !comes([](const Event& one) {
          return one.type == EventType::add && !one.species.empty();
        })) {
      return because(waiting, "", "the founders are past and no event adds more");
    }
    if (table_ == "fire." && name_ != "lightning" &&
        parameters_.declared.of<Fire>().lightning == 0 && !starts_fires()) {
      return because(waiting, "fire.lightning", "is 0 and no event starts a fire");
    }
    return std::nullopt;
  }

  [[nodiscard]] Answer of_rates() const {
    const Parameters& all = parameters_;
    if (key_ == "world.lineage_distance") return needs("world.mutation", all.world.mutation);
    if (key_ == "climate.light_swing") return needs("climate.light", all.climate.light);
    if (key_ == "climate.rain_swing") return needs("climate.rain", all.climate.rain);
    if (key_ == "climate.evaporation_swing") return needs("soil.evaporation", all.soil.evaporation);
    if (key_ == "soil.minerals" && state_ != nullptr)
      return needs("soil.leaching", all.soil.leaching);
    if (key_ == "fire.embers") return needs("fire.spread", all.declared.of<Fire>().spread);
    return std::nullopt;
  }

  std::string_view key_;
  /// "kinds.browser." and "density".
  std::string table_;
  std::string_view name_;
  const Scenario& scenario_;
  const State* state_;
  const Parameters& parameters_;
};

}  // namespace

std::optional<Idleness> idleness_of(std::string_view key, const Scenario& scenario,
                                    const State* state) {
  Parameters parameters =
      state != nullptr ? scenario.parameters_at(state->tick) : scenario.parameters;
  std::optional<Idleness> idleness = Inquiry(key, scenario, state, parameters).answer();
  if (!idleness) return std::nullopt;
  // A later change may let it act.
  for (const int place : scenario.timetable()) {
    const Event& event = scenario.events[place];
    if (event.type != EventType::set || (state != nullptr && event.when(parameters) <= state->tick))
      continue;
    event.rehearse(parameters, scenario.extent());
    if (!Inquiry(key, scenario, state, parameters).answer()) return std::nullopt;
  }
  return idleness;
}

bool only_for_show(std::string_view key) {
  const std::string_view name = key.substr(key.rfind('.') + 1);
  return among(key, {"run.log", "run.follow", "run.follow_every", "run.checkpoint_every"}) ||
         name == "colour" ||
         (key.starts_with("species.") && among(name, {"grammar", "turn", "segment_mass",
                                                      "generations", "height", "leaf", "autumn"}));
}

}  // namespace hollow
