#include "hollow/creatures/schema.hpp"

#include "hollow/creatures/herd.hpp"

namespace hollow {
namespace {

template <class Declared>
std::vector<const Declared*> used_of(const Catalogue<Declared>& catalogue,
                                     std::span<const Anatomy> anatomies) {
  std::vector<const Declared*> used;
  for (const Declared& one : catalogue) {
    if (std::ranges::any_of(anatomies, [&](const Anatomy& anatomy) { return anatomy.has(one); }))
      used.push_back(&one);
  }
  std::ranges::sort(used, {}, &Declaration::name);
  return used;
}

int place_named(const auto& list, std::string_view name, const auto& name_of) {
  const auto found = std::ranges::find(list, name, name_of);
  return found == list.end() ? -1 : static_cast<int>(found - list.begin());
}

void check_room(std::size_t count, std::size_t most, std::string_view what) {
  if (count <= most) return;
  throw InputError(
      std::format("what the scenario switches on declares {} {}, but a valley has "
                  "room for {}",
                  count, what, most));
}

std::vector<bool> prey_of(const Kind& hunter, std::span<const Kind> kinds) {
  const std::vector<std::string_view> names = names_in(hunter.prey);
  const bool all = std::ranges::contains(names, "*");
  std::vector<std::string_view> known;
  std::vector<bool> prey;
  for (const Kind& kind : kinds) {
    known.push_back(kind.name);
    prey.push_back(all || std::ranges::contains(names, kind.name));
  }
  for (const std::string_view name : names) {
    if (name != "*" && !std::ranges::contains(known, name))
      refuse_name("kinds." + hunter.name + ".prey", name, known);
  }
  return prey;
}

constexpr auto kNameOfPlaced = [](const auto& placed) { return placed.declared->name; };

}  // namespace

Schema::Schema(std::span<const Kind> kinds, std::span<const Declaration* const> processes)
    : anatomies(kinds.begin(), kinds.end()),
      traits(used_of(declared_traits(), anatomies)),
      flows(kFlowNames.begin(), kFlowNames.end()) {
  for (const DeclaredTrait* trait : traits)
    columns.push_back({trait->name, trait->meaning, 0, kTraitParts, true});
  for (Anatomy& anatomy : anatomies) {
    for (Anatomy::Trait& trait : anatomy.traits)
      anatomy.columns.push_back(trait.column = column(trait.declared->name));
  }
  for (const DeclaredTrait* trait : traits) add(*trait);

  std::vector<const DeclaredSense*> sensed = used_of(declared_senses(), anatomies);
  std::ranges::stable_partition(sensed, [](const auto* sense) { return sense->senses.empty(); });
  for (const DeclaredSense* sense : sensed) {
    add(*sense);
    senses.push_back({sense, sense_columns});
    sense_columns += static_cast<int>(sense->senses.size());
  }
  for (const DeclaredAction* action : used_of(declared_actions(), anatomies)) {
    add(*action);
    if (action->member == nullptr) actions.push_back({action, static_cast<int>(actions.size())});
  }
  for (const Declaration* process : processes) add(*process, true);
  species_column = column(kSpeciesColumn);
  for (std::size_t row = 0; row < kinds.size(); ++row) {
    anatomies[row].row = place_named(kinds, kinds[row].name, &Kind::name);
    anatomies[row].prey = prey_of(kinds[row], kinds);
  }

  check_room(columns.size(), kMostDeclaredColumns, "traits and columns");
  check_room(sense_columns, kMostDeclaredSenses, "columns of senses");
  check_room(flows.size() - kFlowNames.size(), kMostDeclaredFlows, "flows");
}

void Schema::add(const Declaration& declaration, bool of_all_kinds) {
  const auto require = [&](bool unique, std::string_view name) {
    if (unique) return;
    throw InputError(
        std::format("{} declares \"{}\", which the valley already has", declaration.name, name));
  };
  in_use.push_back(&declaration);
  for (const DeclaredColumn& one : declaration.columns) {
    require(column(one.name) < 0, one.name);
    for (Anatomy& anatomy : anatomies) {
      if (of_all_kinds || anatomy.has(declaration))
        anatomy.columns.push_back(static_cast<int>(columns.size()));
    }
    columns.push_back(one);
  }
  for (const DeclaredGrid& one : declaration.grids) {
    require(grid(one.name) < 0, one.name);
    grids.push_back(one);
  }
  for (const FlowName& one : declaration.flows) {
    require(std::ranges::none_of(flows,
                                 [&](const FlowName& other) {
                                   return other.book == one.book && other.name == one.name;
                                 }),
            one.name);
    flows.push_back(one);
  }
}

int Schema::column(std::string_view name) const {
  return place_named(columns, name, &DeclaredColumn::name);
}

int Schema::grid(std::string_view name) const {
  return place_named(grids, name, &DeclaredGrid::name);
}

int Schema::action(std::string_view name) const {
  return place_named(actions, name, kNameOfPlaced);
}

int Schema::sense(std::string_view name) const {
  const int place = place_named(senses, name, kNameOfPlaced);
  return place < 0 ? place : senses[place].first;
}

int Schema::line_of(Book book, std::string_view name) const {
  for (auto line = static_cast<int>(flows.size()) - 1; line >= 0; --line) {
    if (flows[line].book == book && flows[line].name == name) return line;
  }
  throw std::logic_error(std::format("the {} book has no flow \"{}\"", name_of(book), name));
}

std::vector<std::string> Schema::sense_names() const {
  std::vector<std::string> names;
  for (int ray = 0; ray < kRays; ++ray) {
    for (const char* value : {"samples", "met"})
      names.push_back(std::format("fan.{}.{}", ray, value));
  }
  names.append_range(
      brain::usual_links().subspan(brain::kSmellInputs, brain::kBodyInputs - brain::kSmellInputs));
  for (const char* own : {"store", "speed", "age", "rest", "last_bite", "fertile"})
    names.push_back(std::format("body.{}", own));
  for (const auto& [sense, first] : senses) {
    for (const SenseColumn& one : sense->senses)
      names.push_back(std::format("{}.{}", sense->name, one.name));
  }
  return names;
}

std::vector<std::string> Schema::action_names() const {
  std::vector<std::string> names;
  names.append_range(brain::usual_links().subspan(brain::kInputs, kActionColumns));
  for (const auto& [action, first] : actions) names.emplace_back(action->name);
  return names;
}

}  // namespace hollow
