#include "hollow/creatures/anatomy.hpp"
#include <format>
#include "hollow/core/error.hpp"

namespace hollow {
namespace {

std::string mutation_key(const DeclaredTrait& trait) {
  return std::string(trait.name) + "_mutation";
}
std::string cost_key(const DeclaredSense& sense) { return std::string(sense.name) + "_cost"; }

}  // namespace

Anatomy::Anatomy(const Kind& kind)
    : senses(chosen_from(declared_senses(), kind.senses,
                         [&] { return "kinds." + kind.name + ".senses"; })),
      actions(chosen_from(declared_actions(), kind.actions,
                          [&] { return "kinds." + kind.name + ".actions"; })),
      wiring(kind.neurons, senses, actions) {
  for (const DeclaredTrait& trait : declared_traits()) {
    if (const OptionalNumber founders = kind.given(trait.name))
      traits.push_back(
          {&trait, *founders, kind.given(mutation_key(trait)).value_or(trait.mutation)});
  }
  std::ranges::sort(traits, {}, [](const Trait& trait) { return trait.declared->name; });
  for (const Trait& trait : traits) all.push_back(trait.declared);
  all.append_range(senses);
  all.append_range(actions);
  for (const Declaration* declaration : all) {
    for (const std::string_view needed : declaration->needs) {
      if (!has(needed))
        throw InputError(std::format("kinds.{} has {}, which needs it to have {} too", kind.name,
                                     declaration->name, needed));
    }
  }
  for (const DeclaredSense* sense : senses)
    sensing_cost += kind.given(cost_key(*sense)).value_or(sense->cost);
}

std::vector<Setting> declared_settings(Kind& kind) {
  std::vector<Setting> settings;
  const auto add = [&](const Declaration& owner, std::string key, OptionalNumber usual,
                       Allowed allowed, std::string_view unit, std::string_view meaning) {
    auto& [name, value] = *kind.declared.try_emplace(std::move(key), usual).first;
    settings.push_back({name, &value, allowed, unit, meaning, value == usual, owner.name});
  };
  for (const DeclaredTrait& trait : declared_traits()) {
    // An event can move a trait, but cannot give one.
    const Allowed range = between(0, trait.most);
    add(trait, std::string(trait.name), {}, kind.given(trait.name) ? range : range.at_founding(),
        "", trait.meaning);
    add(trait, mutation_key(trait), trait.mutation, range, "",
        "Usual change in that trait at a birth");
  }
  for (const DeclaredSense& sense : declared_senses()) {
    if (!sense.senses.empty())
      add(sense, cost_key(sense), sense.cost, between(0, 100), "energy",
          "Paid each tick for that sense");
  }
  return settings;
}

}  // namespace hollow
